#include "app/chart/rl-chart-cursor.h"

#include "chart/source/rl-listing.h"

#include <gdk/gdk.h>

struct _RlChartCursor {
    RlWorkspace *workspace;
    RlChartSubject *subject;
    int n_rows;
    int n_columns;
    RlCell cell;
};

RlChartCursor *rl_chart_cursor_new(RlWorkspace *workspace)
{
    RlChartCursor *self = g_new(RlChartCursor, 1);
    *self = (RlChartCursor){g_object_ref(workspace), .cell = RL_NO_CELL};
    return self;
}

void rl_chart_cursor_free(RlChartCursor *self)
{
    g_clear_object(&self->subject);
    g_object_unref(self->workspace);
    g_free(self);
}

static RlComparison *get_comparison(const RlChartCursor *self)
{
    return RL_IS_COMPARISON(self->subject) ? RL_COMPARISON(self->subject) : NULL;
}

void rl_chart_cursor_follow(RlChartCursor *self, RlChartSubject *subject, gboolean is_drawn)
{
    if (g_set_object(&self->subject, subject) && RL_IS_LISTING(subject))
        self->cell = RL_NO_CELL;
    RlOutline outline = rl_chart_subject_get_outline(subject);
    RlComparison *comparison = get_comparison(self);
    self->n_rows = is_drawn ? (int)outline.n_rows : 0;
    self->n_columns = (int)outline.n_columns;
    if (comparison)
        self->cell = (RlCell){
            rl_comparison_find_row(comparison, rl_workspace_get_selected_row(self->workspace)),
            rl_verdict_find_build(rl_comparison_get_verdict(comparison),
                                  rl_workspace_get_selected_build(self->workspace)),
        };
    if (self->cell.row >= self->n_rows)
        self->cell.row = -1;
    if (self->cell.column >= self->n_columns)
        self->cell.column = -1;
}

/* The cursor stays on its line, and the workspace knows only the loop. */
static void select_excerpt(const RlChartCursor *self, RlListing *listing)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(rl_listing_get_comparison(listing));
    RlCell cell = self->cell;
    rl_workspace_select(self->workspace,
                        cell.row < 0 ? "" : rl_listing_get_excerpt(listing, cell.row)->key,
                        cell.column < 0 ? "" : verdict->standings[cell.column].id);
}

gboolean rl_chart_cursor_select(RlChartCursor *self, RlCell cell)
{
    self->cell = cell;
    if (RL_IS_LISTING(self->subject))
        select_excerpt(self, RL_LISTING(self->subject));
    if (!get_comparison(self))
        return FALSE;
    const RlRow *row = rl_chart_cursor_get_row(self);
    const char *build = rl_chart_cursor_get_build(self);
    g_autofree char *key = row ? rl_row_dup_key(row) : g_strdup("");
    rl_workspace_select(self->workspace, key, build ? build : "");
    return TRUE;
}

gboolean rl_chart_cursor_read_key(const RlChartCursor *self, guint key, guint n_shown, RlCell *cell)
{
    int page = MAX((int)n_shown - 1, 1);
    const struct {
        guint key;
        guint keypad_key;
        RlCell step;
    } steps[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, {-1, 0}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {1, 0}},
        {GDK_KEY_Left, GDK_KEY_KP_Left, {0, -1}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {0, 1}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {-page, 0}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {page, 0}},
        {GDK_KEY_Home, GDK_KEY_KP_Home, {-self->n_rows, 0}},
        {GDK_KEY_End, GDK_KEY_KP_End, {self->n_rows, 0}},
    };
    for (guint i = 0; self->n_rows > 0 && i < G_N_ELEMENTS(steps); i++) {
        if (key == steps[i].key || key == steps[i].keypad_key) {
            RlCell step = steps[i].step;
            gboolean is_across = rl_chart_subject_get_outline(self->subject).has_rows_across;
            if (is_across && abs(step.row + step.column) == 1)
                step = (RlCell){step.column, step.row};
            *cell = (RlCell){
                CLAMP(self->cell.row + step.row, 0, self->n_rows - 1),
                CLAMP(self->cell.column + step.column, is_across ? 0 : -1, self->n_columns - 1)};
            return TRUE;
        }
    }
    *cell = RL_NO_CELL;
    return key == GDK_KEY_Escape && self->cell.row >= 0;
}

RlCell rl_chart_cursor_get_cell(const RlChartCursor *self)
{
    return self->cell;
}

RlChartSubject *rl_chart_cursor_get_subject(const RlChartCursor *self)
{
    return self->subject;
}

const RlRow *rl_chart_cursor_get_row(const RlChartCursor *self)
{
    RlComparison *comparison = get_comparison(self);
    return comparison && self->cell.row >= 0 ? rl_comparison_get_row(comparison, self->cell.row)
                                             : NULL;
}

const char *rl_chart_cursor_get_build(const RlChartCursor *self)
{
    RlComparison *comparison = get_comparison(self);
    if (!comparison || self->cell.column < 0)
        return NULL;
    return rl_comparison_get_verdict(comparison)->standings[self->cell.column].id;
}
