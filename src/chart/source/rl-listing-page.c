#include "chart/source/rl-listing-page.h"

/* Less of an excerpt says nothing. */
#define FEWEST_ROWS 9U

static void add_rows(GArray *picked, int first, guint count)
{
    for (int row = first; row < first + (int)count; row++)
        g_array_append_val(picked, row);
}

static guint find_focus(RlListing *listing, const RlPassage *passage, const RlPage *page)
{
    const RlListedRow *rows = (const RlListedRow *)rl_listing_get_rows(listing)->data;
    for (guint i = 0; i < page->annotations.length; i++) {
        const RlAnnotation *note = &page->annotations.items[i];
        for (guint row = passage->first_row; row < passage->first_row + passage->n_rows; row++) {
            if (note->file && note->line > 0 && rows[row].line == note->line &&
                g_str_has_suffix(passage->excerpt->path, note->file))
                return row;
        }
    }
    return passage->hottest_row;
}

/* The rows beside the builds' figures stay, since times by line must start below them. */
static void add_cut(GArray *picked, const RlPassage *passage, guint focus, guint n_slots)
{
    guint end = passage->first_row + passage->n_rows;
    if (focus < passage->first_row + n_slots - 1) {
        add_rows(picked, (int)passage->first_row, n_slots - 1);
        add_rows(picked, RL_ROWS_LEFT_OUT, 1);
        return;
    }
    add_rows(picked, (int)passage->first_row, passage->n_figure_rows);
    add_rows(picked, RL_ROWS_LEFT_OUT, 1);
    guint n_left = n_slots - passage->n_figure_rows - 1;
    guint start = focus - (n_left - 1) / 2;
    gboolean reaches_end = start + n_left >= end;
    add_rows(picked, (int)MIN(start, end - n_left), n_left - !reaches_end);
    add_rows(picked, RL_ROWS_LEFT_OUT, !reaches_end);
}

GArray *rl_listing_pick_rows(RlListing *listing, const RlPage *page, guint n_slots)
{
    g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(int));
    if (page->scrolls) {
        guint n_rows = rl_listing_get_rows(listing)->len;
        guint n_shown = MIN(n_rows, MAX(n_slots, 1));
        add_rows(picked, (int)MIN(page->first_row, n_rows - n_shown), n_shown);
        return g_steal_pointer(&picked);
    }

    const GArray *passages = rl_listing_get_passages(listing);
    gboolean needs_all =
        rl_comparison_get_choices(rl_listing_get_comparison(listing))->top != RL_TOP_AUTO;
    guint count = rl_listing_count_for_slide(listing);
    for (guint i = 0; i < count; i++) {
        const RlPassage *passage = &g_array_index(passages, RlPassage, i);
        guint taken = picked->len + (i > 0);
        for (guint later = i + 1; needs_all && later < count; later++)
            taken += 1 + MIN(g_array_index(passages, RlPassage, later).n_rows, FEWEST_ROWS);
        if (taken + MIN(passage->n_rows, FEWEST_ROWS) > n_slots)
            return needs_all || i == 0 ? NULL : g_steal_pointer(&picked);
        add_rows(picked, (int)passage->first_row - 1, i > 0);
        if (taken + passage->n_rows <= n_slots)
            add_rows(picked, (int)passage->first_row, passage->n_rows);
        else
            add_cut(picked, passage, find_focus(listing, passage, page), n_slots - taken);
    }
    return g_steal_pointer(&picked);
}
