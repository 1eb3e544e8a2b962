/* Where the time moved between the baseline and the builds at either end of the field. */

#include "analysis/findings/rl-finding-rules.h"
#include "analysis/rows/rl-threading.h"

#include <glib/gi18n.h>

/* Shares of the gap between two totals. */
#define NOTABLE 0.1
#define MOST 0.75
#define ALL_SLACK 0.05
/* A change against the trend counts from this share of the shorter run. */
#define NOTABLE_OF_RUN 0.03

/* A build against the baseline. */
typedef struct {
    RlInquiry *inquiry;
    guint build;
    const char *name;
    const char *baseline_name;
    guint slower;
    guint faster;
    gboolean is_gain;
    double gap;
    /** The least that a change against the trend must be. */
    double floor;
    /** Whether functions can be compared, or categories only. */
    gboolean is_fine;
    /** A function's change below this may be time that moved to or from another by inlining. */
    double unmatched;
    RlMovers with_trend;
    RlMovers against_trend;
} Duel;

static void add(const Duel *duel, const char *kind, RlRank rank, double seconds, const RlRow *row,
                char *text)
{
    RlInquiry *inquiry = duel->inquiry;
    double share = rl_inquiry_share(inquiry, duel->slower, seconds);
    RlFinding *finding = rl_inquiry_explain(inquiry, kind, rank, share, text);
    RlView *view = rl_inquiry_show(inquiry, finding, RL_KIND_WATERFALL, row);
    g_object_set(view, "target", inquiry->verdict->standings[duel->build].id, "grouping",
                 duel->is_fine ? RL_GROUPING_OVERVIEW : RL_GROUPING_CATEGORY, NULL);
}

static char *state_gap(const Duel *duel)
{
    RlFigure margin =
        rl_headline_margin(duel->inquiry->verdict, duel->build, duel->inquiry->verdict->baseline);
    return g_strdup_printf(duel->is_gain ? _("%s is %s faster than %s, a gain of %s.")
                                         : _("%s is %s slower than %s, a loss of %s."),
                           duel->name, margin.text, duel->baseline_name,
                           rl_verdict_format(duel->inquiry->verdict, duel->gap).text);
}

static char *state_place(const Duel *duel, const RlRow *row, double seconds)
{
    g_autofree char *place = rl_row_dup_phrase(row);
    RlFigure change = rl_verdict_format(duel->inquiry->verdict, seconds);
    double share = seconds / duel->gap;
    if (share > 1 + ALL_SLACK)
        return g_strdup_printf(duel->is_gain
                                   ? _("Time in %s falls by %s, more than the whole gain.")
                                   : _("Time in %s rises by %s, more than the whole loss."),
                               place, change.text);
    if (share >= 1 - ALL_SLACK)
        return g_strdup_printf(duel->is_gain ? _("Time in %s falls by %s, about all of the gain.")
                                             : _("Time in %s rises by %s, about all of the loss."),
                               place, change.text);
    return g_strdup_printf(duel->is_gain ? _("Time in %s falls by %s, %s of the gain.")
                                         : _("Time in %s rises by %s, %s of the loss."),
                           place, change.text, rl_format_share(share).text);
}

static char *state_runners_up(const Duel *duel)
{
    RlMovers movers = duel->with_trend;
    rl_movers_drop_below(&movers, NOTABLE * duel->gap / 2);
    g_autofree char *list = rl_movers_dup_list(&movers, duel->inquiry->verdict, 1);
    if (!list || movers.seconds[0] >= MOST * duel->gap)
        return NULL;
    return g_strdup_printf(ngettext("Next comes %s.", "Next come %s.", movers.count - 1), list);
}

/* Names the builds that are level with this one and differ from the baseline in the same place. */
static char *state_peers(const Duel *duel)
{
    const RlInquiry *inquiry = duel->inquiry;
    const RlVerdict *verdict = inquiry->verdict;
    const RlRow *row = duel->with_trend.rows[0];
    g_autofree gboolean *alike = g_new0(gboolean, verdict->n_builds);
    guint n_alike = 0;
    for (guint build = 0; build < verdict->n_builds; build++) {
        double gap =
            rl_inquiry_total(inquiry, build) - rl_inquiry_total(inquiry, verdict->baseline);
        alike[build] =
            build != duel->build &&
            verdict->standings[build].outcome == verdict->standings[duel->build].outcome &&
            rl_verdict_judge(verdict, build, duel->build) == RL_OUTCOME_TIE &&
            rl_row_get_time_change(row, verdict->baseline, build) / gap > 0.5;
        n_alike += alike[build];
    }
    if (n_alike == 0)
        return NULL;
    g_autofree char *names = rl_inquiry_list_builds(inquiry, alike);
    g_autofree char *place = rl_row_dup_phrase(row);
    return g_strdup_printf(
        duel->is_gain
            ? ngettext("%s is about as fast, with most of its gain in %s too.",
                       "%s are about as fast, with most of their gain in %s too.", n_alike)
            : ngettext("%s is about as slow, with most of its loss in %s too.",
                       "%s are about as slow, with most of their loss in %s too.", n_alike),
        names, place);
}

static gboolean is_application_diluted(const Duel *duel)
{
    RlScope scope = rl_verdict_get_scope(duel->inquiry->verdict, rl_metric_get(RL_METRIC_TIME));
    g_autoptr(RlThreading) threading = rl_threading_new(&scope);
    if (!rl_threading_counts_differ(threading, duel->slower, duel->faster))
        return FALSE;
    g_autoptr(RlRows) categories = rl_rows_new(&scope, RL_GROUPING_CATEGORY, NULL);
    for (const RlRow *row = categories->rows; row < categories->rows + categories->n_rows; row++) {
        if (row->category == RL_CATEGORY_APPLICATION)
            return rl_threading_is_diluted(threading, row, duel->slower, duel->faster);
    }
    return FALSE;
}

static void note_application(const Duel *duel, RlRank rank)
{
    const RlStanding *standings = duel->inquiry->verdict->standings;
    double mine = fmax(standings[duel->build].categories[RL_CATEGORY_APPLICATION], 0);
    double base =
        fmax(standings[duel->inquiry->verdict->baseline].categories[RL_CATEGORY_APPLICATION], 0);
    double along = duel->is_gain ? base - mine : mine - base;
    if (mine <= 0 || base <= 0 || fabs(along) < RL_LEAST_SECONDS || is_application_diluted(duel))
        return;

    char *text = g_strdup_printf(
        mine < base ? _("The application’s own functions take %2$s less with %1$s than with "
                        "%3$s: %4$s against %5$s.")
                    : _("The application’s own functions take %2$s more with %1$s than with "
                        "%3$s: %4$s against %5$s."),
        duel->name, rl_verdict_format(duel->inquiry->verdict, fabs(along)).text,
        duel->baseline_name, rl_verdict_format(duel->inquiry->verdict, mine).text,
        rl_verdict_format(duel->inquiry->verdict, base).text);
    RlMovers movers = {0};
    if (along >= NOTABLE * duel->gap && duel->is_fine)
        movers = rl_movers_find(duel->inquiry->verdict, duel->inquiry->overview,
                                RL_CATEGORY_APPLICATION, duel->slower, duel->faster);
    rl_movers_drop_doubtful(&movers, duel->unmatched, duel->slower, duel->faster);
    rl_movers_drop_below(&movers, NOTABLE * along / 2);
    g_autofree char *list = rl_movers_dup_list(&movers, duel->inquiry->verdict, 0);
    if (list)
        text = rl_sentences_join(text, g_strdup_printf(duel->is_gain ? _("It gains most in %s.")
                                                                     : _("It loses most in %s."),
                                                       list));
    else if (along <= 0)
        text = rl_sentences_join(text, g_strdup(duel->is_gain ? _("The gain lies outside them.")
                                                              : _("The loss lies outside them.")));
    add(duel, "application-shift", rank, fabs(along), movers.rows[0], text);
}

static void note_result(const Duel *duel, gboolean is_headline)
{
    const RlStanding *standings = duel->inquiry->verdict->standings;
    double unprofiled = standings[duel->slower].remainder - standings[duel->faster].remainder;
    const RlRow *row = duel->with_trend.rows[0];
    double seconds = duel->with_trend.seconds[0];
    /* The build that the headline names comes first, whatever the size of the gap. */
    double weight = is_headline ? 2 * rl_inquiry_total(duel->inquiry, duel->slower) : duel->gap;
    char *text = state_gap(duel);

    if (unprofiled > seconds) {
        char *place = g_strdup_printf(duel->is_gain ? _("Time outside the profile falls by %s.")
                                                    : _("Time outside the profile rises by %s."),
                                      rl_verdict_format(duel->inquiry->verdict, unprofiled).text);
        add(duel, "unprofiled-shift", RL_RANK_RESULT, weight, NULL, rl_sentences_join(text, place));
    } else if (row) {
        gboolean is_own = row->category == RL_CATEGORY_APPLICATION;
        text = rl_sentences_join(text, state_place(duel, row, seconds));
        text = rl_sentences_join(
            text, is_own        ? state_runners_up(duel)
                  : is_headline ? rl_inquiry_state_contents(duel->inquiry, row, duel->slower)
                                : NULL);
        text = rl_sentences_join(text, state_peers(duel));
        add(duel, row->kind == RL_ROW_CATEGORY ? "category-shift" : "function-shift",
            RL_RANK_RESULT, weight, row, text);
        if (is_own)
            return;
    } else {
        add(duel, "function-shift", RL_RANK_RESULT, weight, NULL, text);
        return;
    }
    note_application(duel, is_headline ? RL_RANK_RESULT : RL_RANK_MINOR);
}

static void note_setback(const Duel *duel, RlRank rank)
{
    RlMovers movers = duel->against_trend;
    rl_movers_drop_doubtful(&movers, duel->unmatched, duel->slower, duel->faster);
    rl_movers_drop_below(&movers, duel->floor);
    g_autofree char *list = rl_movers_dup_list(&movers, duel->inquiry->verdict, 0);
    if (!list)
        return;
    add(duel, "cancelling-changes", rank, movers.seconds[0], movers.rows[0],
        g_strdup_printf(duel->is_gain ? _("Although faster overall, %s loses time to %s in %s.")
                                      : _("Although slower overall, %s gains time on %s in %s."),
                        duel->name, duel->baseline_name, list));
}

static void note_tie(const Duel *duel, RlRank rank)
{
    const RlVerdict *verdict = duel->inquiry->verdict;
    const RlMovers *gains = duel->is_gain ? &duel->with_trend : &duel->against_trend;
    const RlMovers *losses = duel->is_gain ? &duel->against_trend : &duel->with_trend;
    char *text = g_strdup_printf(_("%s ties with %s: their totals are %s apart."), duel->name,
                                 duel->baseline_name,
                                 rl_headline_margin(verdict, duel->slower, duel->faster).text);
    const RlMovers *larger = gains->seconds[0] > losses->seconds[0] ? gains : losses;

    if (MIN(gains->seconds[0], losses->seconds[0]) >= duel->floor) {
        g_autofree char *gained = rl_row_dup_phrase(gains->rows[0]);
        g_autofree char *lost = rl_row_dup_phrase(losses->rows[0]);
        char *changes = g_strdup_printf(
            _("The tie hides changes that cancel out: %s gains %s in %s and loses %s in %s."),
            duel->name, rl_verdict_format(duel->inquiry->verdict, gains->seconds[0]).text, gained,
            rl_verdict_format(duel->inquiry->verdict, losses->seconds[0]).text, lost);
        add(duel, "cancelling-changes", rank, gains->seconds[0], gains->rows[0],
            rl_sentences_join(text, changes));
        return;
    }
    if (rank == RL_RANK_NOTE && larger->seconds[0] < duel->floor) {
        g_free(text);
        return;
    }
    if (larger->count > 0) {
        g_autofree char *place = rl_row_dup_phrase(larger->rows[0]);
        text = rl_sentences_join(
            text, g_strdup_printf(
                      larger == gains ? _("Its largest change is a gain of %s in %s.")
                                      : _("Its largest change is a loss of %s in %s."),
                      rl_verdict_format(duel->inquiry->verdict, larger->seconds[0]).text, place));
    }
    add(duel, "tie", rank, larger->seconds[0], larger->rows[0], text);
}

static void examine(RlInquiry *self, guint build, RlRank rank)
{
    gboolean is_headline = rank == RL_RANK_RESULT;
    guint baseline = self->verdict->baseline;
    g_autoptr(RlRows) categories = rl_movers_coarsen(self->comparison, baseline, build);
    const RlRows *rows = categories ? categories : self->overview;
    double change = rl_inquiry_total(self, build) - rl_inquiry_total(self, baseline);
    Duel duel = {
        .inquiry = self,
        .build = build,
        .name = rl_inquiry_name(self, build),
        .baseline_name = rl_inquiry_name(self, baseline),
        .slower = change < 0 ? baseline : build,
        .faster = change < 0 ? build : baseline,
        .is_gain = change < 0,
        .gap = fabs(change),
        .is_fine = !categories,
    };
    duel.unmatched = categories ? INFINITY : rl_movers_count_unmatched(rows, baseline, build);
    duel.floor = MAX(NOTABLE_OF_RUN * rl_inquiry_total(self, duel.faster), RL_LEAST_SECONDS);
    duel.with_trend =
        rl_movers_find(self->verdict, rows, RL_CATEGORY_NONE, duel.slower, duel.faster);
    duel.against_trend =
        rl_movers_find(self->verdict, rows, RL_CATEGORY_NONE, duel.faster, duel.slower);

    if (self->verdict->standings[build].outcome == RL_OUTCOME_TIE) {
        note_tie(&duel, rank);
        return;
    }
    note_result(&duel, is_headline);
    note_setback(&duel, is_headline ? RL_RANK_MAJOR : RL_RANK_MINOR);
}

/* Names settle equal totals, so that the order of the builds does not. */
static gboolean is_ahead(const RlInquiry *self, guint build, guint other)
{
    double lead = rl_inquiry_total(self, other) - rl_inquiry_total(self, build);
    return fabs(lead) > RL_RESOLUTION
               ? lead > 0
               : strcmp(rl_inquiry_name(self, build), rl_inquiry_name(self, other)) < 0;
}

void rl_find_shifts(RlInquiry *self)
{
    const RlStanding *standings = self->verdict->standings;
    guint baseline = self->verdict->baseline;
    guint best = baseline;
    guint worst = baseline;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        if (build == baseline || standings[build].outcome == RL_OUTCOME_UNKNOWN)
            continue;
        best = best == baseline || is_ahead(self, build, best) ? build : best;
        worst = worst == baseline || is_ahead(self, worst, build) ? build : worst;
    }
    if (best == baseline)
        return;

    gboolean worst_leads =
        standings[best].outcome == RL_OUTCOME_TIE && standings[worst].outcome == RL_OUTCOME_SLOWER;
    examine(self, worst_leads ? worst : best, RL_RANK_RESULT);
    gboolean are_alike = standings[best].outcome == standings[worst].outcome;
    gboolean is_same_story = are_alike && standings[best].outcome != RL_OUTCOME_TIE &&
                             rl_verdict_judge(self->verdict, best, worst) == RL_OUTCOME_TIE;
    if (best != worst && !is_same_story)
        examine(self, worst_leads ? best : worst, are_alike ? RL_RANK_NOTE : RL_RANK_MINOR);
}
