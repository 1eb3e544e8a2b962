#include "analysis/comparison/rl-partners.h"

#include "analysis/matching/rl-source-lines.h"

#define LIKELY_EVENNESS 0.6
#define EVENNESS_WITH_SIGN 0.2
/* Of the heaviest functions: parsing the lines of all would take long. */
#define MOST_WITH_LINES 300

static GArray *list_lines(const RlVerdict *verdict, const RlRow *row, GStringChunk *strings)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(RlLineRange));
    for (guint i = 0; i < row->members.length; i++) {
        const RlEntry *entry = rl_matching_get_entry(verdict->matching, row->members.entries[i]);
        for (guint build = 0; build < verdict->n_builds; build++) {
            int index = (int)verdict->builds[build];
            const char *text =
                rl_report_get_source(verdict->matching->report, entry->symbol, index);
            if (!text || (entry->only_build != RL_EVERY_BUILD && entry->only_build != index))
                continue;
            g_autoptr(GArray) lines = rl_source_lines_parse(text, strings);
            g_array_append_vals(all, lines->data, lines->len);
            /* One build's lines stand for a symbol's. */
            break;
        }
    }
    return all;
}

static guint count_shared(const GArray *some, const GArray *others)
{
    guint count = 0;
    for (guint i = 0; i < some->len; i++) {
        guint most = 0;
        for (guint j = 0; j < others->len; j++)
            most = MAX(most, rl_line_range_count_shared(&g_array_index(some, RlLineRange, i),
                                                        &g_array_index(others, RlLineRange, j)));
        count += most;
    }
    return count;
}

/* Neighbours overlap by a few lines, so most of one must lie in the other. */
static gboolean share_lines(const GArray *some, const GArray *others)
{
    return 2 * count_shared(some, others) > count_shared(some, some) ||
           2 * count_shared(others, some) > count_shared(others, others);
}

static double measure_evenness(const RlRow *one, const RlRow *other, guint n_builds)
{
    double means[2] = {0};
    for (guint build = 0; build < n_builds; build++) {
        means[0] += fmax(one->times[build], 0) / n_builds;
        means[1] += fmax(other->times[build], 0) / n_builds;
    }
    double apart = 0;
    double together = 0;
    for (guint build = 0; build < n_builds; build++) {
        double mine = fmax(one->times[build], 0) - means[0];
        double theirs = fmax(other->times[build], 0) - means[1];
        apart += fabs(mine) + fabs(theirs);
        together += fabs(mine + theirs);
    }
    return apart > 0 ? 1 - together / apart : 0;
}

/* Times also cancel by chance, so one of the two must be missing where the other runs. */
static gboolean may_stand_in(const RlRow *one, const RlRow *other, guint n_builds)
{
    for (guint build = 0; one->category == other->category && build < n_builds; build++) {
        if (isnan(one->times[build]) != isnan(other->times[build]))
            return TRUE;
    }
    return FALSE;
}

static gboolean are_complementary(const RlRow *one, const RlRow *other, guint n_builds)
{
    for (guint build = 0; build < n_builds; build++) {
        if (isnan(one->times[build]) == isnan(other->times[build]))
            return FALSE;
    }
    return TRUE;
}

static double get_score(const RlPartner *partner)
{
    return partner->is_likely ? 1 + partner->shares_lines + partner->evenness
                              : partner->is_akin / 2.0;
}

static int compare_scores(gconstpointer a, gconstpointer b)
{
    return (get_score(a) < get_score(b)) - (get_score(a) > get_score(b));
}

GArray *rl_partners_list(const RlVerdict *verdict, const RlRows *functions, const RlRow *row)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    g_autoptr(GArray) own_lines = list_lines(verdict, row, strings);
    GArray *partners = g_array_new(FALSE, FALSE, sizeof(RlPartner));
    for (guint i = 0; i < functions->n_rows; i++) {
        RlPartner partner = {&functions->rows[i], functions->rows[i].category == row->category};
        if (row->kind == RL_ROW_FUNCTION && partner.row->id == row->id)
            continue;
        if (may_stand_in(row, partner.row, verdict->n_builds)) {
            g_autoptr(GArray) lines =
                i < MOST_WITH_LINES ? list_lines(verdict, partner.row, strings) : NULL;
            partner.shares_lines = lines && share_lines(own_lines, lines);
            partner.evenness = measure_evenness(row, partner.row, verdict->n_builds);
            gboolean has_sign =
                partner.shares_lines || are_complementary(row, partner.row, verdict->n_builds);
            partner.is_likely =
                partner.evenness >= (has_sign ? EVENNESS_WITH_SIGN : LIKELY_EVENNESS);
        }
        g_array_append_val(partners, partner);
    }
    g_array_sort(partners, compare_scores);
    return partners;
}

char *rl_row_dup_lines(const RlVerdict *verdict, const RlRow *row)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    g_autoptr(GArray) lines = list_lines(verdict, row, strings);
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const char *file = g_array_index(lines, RlLineRange, i).file;
        if (!g_hash_table_add(files, (char *)file))
            continue;
        RlLineRange span = rl_source_lines_get_span(lines, file);
        g_string_append_printf(text, "%s%s:%u-%u", text->len > 0 ? ", " : "", file, span.first,
                               span.last);
    }
    return g_string_free(text, text->len == 0);
}
