/* Cautions about rows that hold different things in different builds. */

#include "analysis/findings/rl-finding-rules.h"

#include <glib/gi18n.h>

/* Shares of a run. */
#define NOTABLE 0.05
#define LARGE 0.25

/* The builds that have any time, and the least and the most of it in a row. */
typedef struct {
    guint light;
    guint heavy;
    /** Of the heavy build's total. */
    double share;
} Spread;

static gboolean is_heavier(const RlInquiry *self, const RlRow *row, guint build, guint other)
{
    double change = rl_row_get_time_change(row, other, build);
    return fabs(change) > RL_RESOLUTION
               ? change > 0
               : strcmp(rl_inquiry_name(self, build), rl_inquiry_name(self, other)) > 0;
}

static Spread measure(const RlInquiry *self, const RlRow *row)
{
    Spread spread = {self->verdict->fastest, self->verdict->fastest};
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        if (rl_inquiry_total(self, build) <= 0)
            continue;
        spread.light = is_heavier(self, row, spread.light, build) ? build : spread.light;
        spread.heavy = is_heavier(self, row, build, spread.heavy) ? build : spread.heavy;
    }
    spread.share = rl_inquiry_share(self, spread.heavy, row->times[spread.heavy]);
    return spread;
}

static RlFinding *caution(RlInquiry *self, const char *kind, double share, char *text)
{
    return rl_inquiry_caution(self, kind, share >= LARGE ? RL_RANK_MAJOR : RL_RANK_MINOR, share,
                              text);
}

static void add(RlInquiry *self, const char *kind, const RlRow *row, double share, char *text)
{
    rl_inquiry_show_row(self, caution(self, kind, share, text), row);
}

static char *state_both_ends(const RlInquiry *self, const RlRow *row, Spread spread)
{
    if (spread.light == spread.heavy)
        return NULL;
    const char *light = rl_inquiry_name(self, spread.light);
    if (isnan(row->times[spread.light]))
        return g_strdup_printf(_("%s has no such time, so compare the builds by category."), light);
    return g_strdup_printf(_("They cannot be matched one by one, so they are compared as one row: "
                             "%s, against %s with %s."),
                           rl_verdict_format(self->verdict, row->times[spread.heavy]).text,
                           rl_verdict_format(self->verdict, row->times[spread.light]).text, light);
}

static void note_pool(RlInquiry *self, const RlRow *row)
{
    Spread spread = measure(self, row);
    if (spread.share < NOTABLE)
        return;
    gboolean are_regions = row->kind == RL_ROW_FUNCTION && row->naming == RL_SYMBOL_REGION;
    char *text = g_strdup_printf(
        are_regions
            ? _("%s spends %s of its total in anonymous regions, whose names do not tell "
                "their function.")
            : _("%s spends %s of its total at addresses that the profile has no names for."),
        rl_inquiry_name(self, spread.heavy), rl_format_share(spread.share).text);
    RlFinding *finding =
        caution(self, are_regions ? "anonymous-regions" : "unnamed-code", spread.share,
                rl_sentences_join(text, state_both_ends(self, row, spread)));
    if (isnan(row->times[spread.light]))
        g_object_set(rl_inquiry_show(self, finding, RL_KIND_HEATMAP, NULL), "grouping",
                     RL_GROUPING_CATEGORY, NULL);
    else
        rl_inquiry_show_row(self, finding, row);
}

static guint mark_lacking(const RlInquiry *self, const RlRow *row, gboolean *lacking)
{
    guint n_lacking = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        lacking[build] = isnan(row->times[build]) && rl_inquiry_total(self, build) > 0;
        n_lacking += lacking[build];
    }
    return n_lacking;
}

static gboolean is_named_function(const RlRow *row)
{
    return row->kind == RL_ROW_FUNCTION && row->naming == RL_SYMBOL_NAMED;
}

static void note_missing_functions(RlInquiry *self)
{
    g_autofree gboolean *lacking = g_new0(gboolean, self->verdict->n_builds);
    RlMovers missing = {0};
    guint n_missing = 0;
    for (guint i = 0; i < self->overview->n_rows; i++) {
        const RlRow *row = &self->overview->rows[i];
        if (!is_named_function(row) || row->weight < rl_verdict_get_least(self->verdict) ||
            mark_lacking(self, row, lacking) == 0 || measure(self, row).share < NOTABLE)
            continue;
        rl_movers_offer(&missing, row, row->weight);
        n_missing++;
    }
    if (missing.count == 0)
        return;

    const RlRow *row = missing.rows[0];
    Spread spread = measure(self, row);
    mark_lacking(self, row, lacking);
    if (rl_explain_inlining(self, row, spread.heavy, lacking))
        return;
    g_autofree char *place = rl_row_dup_phrase(row);
    g_autofree char *names = rl_inquiry_list_builds(self, lacking);
    char *text = g_strdup_printf(
        _("%s takes %s with %s but does not appear with %s. It may be inlined or named differently "
          "there, so its absence is not a gain in itself."),
        place, rl_verdict_format(self->verdict, row->times[spread.heavy]).text,
        rl_inquiry_name(self, spread.heavy), names);
    if (n_missing > 1)
        text = rl_sentences_join(
            text, g_strdup_printf(ngettext("%u more large function is missing from a build.",
                                           "%u more large functions are missing from a build.",
                                           n_missing - 1),
                                  n_missing - 1));
    RlFinding *finding = caution(self, "missing-function", spread.share, text);
    finding->lead = g_strdup_printf(_("%s may be inlined with %s"), place, names);
    rl_inquiry_show_row(self, finding, row);
}

/* The largest lead that a build which calls the library has over the one that calls it least. */
static char *state_doubtful_lead(const RlInquiry *self, const RlRow *library,
                                 const gboolean *callers, guint light)
{
    const RlRow *found = NULL;
    guint leader = 0;
    double largest = rl_verdict_get_least(self->verdict);
    for (guint i = 0; i < self->overview->n_rows; i++) {
        const RlRow *row = &self->overview->rows[i];
        for (guint build = 0; is_named_function(row) && build < self->verdict->n_builds; build++) {
            double lead = row->times[light] - row->times[build];
            if (callers[build] && lead > largest + RL_RESOLUTION &&
                lead < rl_row_get_time_change(library, light, build)) {
                found = row;
                leader = build;
                largest = lead;
            }
        }
    }
    if (!found)
        return NULL;
    g_autofree char *place = rl_row_dup_phrase(found);
    return g_strdup_printf(_("So the lead of %s over %s in %s (%s against %s) proves nothing."),
                           rl_inquiry_name(self, leader), rl_inquiry_name(self, light), place,
                           rl_verdict_format(self->verdict, found->times[leader]).text,
                           rl_verdict_format(self->verdict, found->times[light]).text);
}

/* One compiler calls a routine where another puts the same work inline. */
static void note_library_calls(RlInquiry *self, const RlRow *row)
{
    Spread spread = measure(self, row);
    double least = fmax(row->times[spread.light], 0);
    g_autofree gboolean *callers = g_new0(gboolean, self->verdict->n_builds);
    guint n_callers = 0;
    double fewest = INFINITY;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        callers[build] = row->times[build] > 2 * least &&
                         rl_inquiry_share(self, build, row->times[build] - least) >= NOTABLE;
        n_callers += callers[build];
        fewest = callers[build] ? MIN(fewest, row->times[build]) : fewest;
    }
    if (n_callers == 0)
        return;

    g_autofree char *names = rl_inquiry_list_builds(self, callers);
    g_autofree char *place = rl_row_dup_phrase(row);
    g_autofree char *time =
        rl_headline_range(rl_verdict_format(self->verdict, fewest),
                          rl_verdict_format(self->verdict, row->times[spread.heavy]));
    char *text = g_strdup_printf(_("The function times of %s leave out %s of calls into %s, work "
                                   "that %s may do inside the functions."),
                                 names, time, place, rl_inquiry_name(self, spread.light));
    add(self, "library-calls", row, spread.share,
        rl_sentences_join(text, state_doubtful_lead(self, row, callers, spread.light)));
}

void rl_find_row_cautions(RlInquiry *self)
{
    for (guint i = 0; i < self->overview->n_rows; i++) {
        const RlRow *row = &self->overview->rows[i];
        if (row->category == RL_CATEGORY_MATH || row->category == RL_CATEGORY_MEMORY)
            note_library_calls(self, row);
        else if (row->kind == RL_ROW_FUNCTION ? row->naming != RL_SYMBOL_NAMED
                                              : row->category == RL_CATEGORY_UNKNOWN)
            note_pool(self, row);
    }
    note_missing_functions(self);
}
