#include "analysis/findings/rl-shift.h"

#include "analysis/rows/rl-likeness.h"
#include "analysis/rows/rl-threading.h"
#include "analysis/rows/rl-unmatched.h"

#include <glib/gi18n.h>

/* The share of a gap that a cause must hold. */
#define NOTABLE_SHARE 0.25
/* A change counts from this many standard errors of sampling. */
#define SAMPLING_ERRORS 3
/* Drift is judged by the other rows, if they hold this share of the faster build. */
#define LEAST_WITNESSES 0.25
/* A noisy machine can slow a whole run by this share. */
#define NOISY_GAP 0.15
/* Thread counts differ from this ratio on, and not by a runtime's helper thread. */
#define MORE_THREADS 1.1

/* The variance that sampling gives to a row's time in one build; 0 where it is unknown. */
static double find_variance(const RlVerdict *verdict, const RlRow *row, guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    RlMerger stated = rl_merger_for(verdict->matching, rl_metric_get(RL_METRIC_TIME));
    double samples = standing->n_runs * standing->samples *
                     rl_merger_merge(&stated, row->members, verdict->builds[build]) /
                     standing->stated_total;
    return samples > 0 ? row->times[build] * row->times[build] / samples : 0;
}

/* Off the clock, code on a few threads seems to shrink when idle threads are added. */
static gboolean is_diluted(const RlVerdict *verdict, const RlRow *row, guint from, guint to,
                           double rise)
{
    if (rl_metric_is_elapsed(verdict->time_metric))
        return FALSE;
    RlScope scope = rl_verdict_get_scope(verdict, verdict->time_metric);
    RlThreadUse more = rl_threading_read(&scope, row, from);
    RlThreadUse fewer = rl_threading_read(&scope, row, to);
    return more.build_threads > MORE_THREADS * fewer.build_threads &&
           more.sharing != RL_SHARING_EVEN && more.hidden - fewer.hidden > rise / 2;
}

static void offer(RlMovers *movers, const RlVerdict *verdict, const RlRow *row, guint from,
                  guint to)
{
    double rise = rl_row_get_time_change(row, from, to);
    double variance = 0;
    if (row == movers->inlining.callee) {
        const RlRow *host = movers->inlining.host;
        rise += rl_row_get_time_change(host, from, to);
        variance = find_variance(verdict, host, from) + find_variance(verdict, host, to);
    }
    if (rise > movers->seconds[RL_MOST_MOVERS - 1] && !is_diluted(verdict, row, from, to, rise) &&
        rise > SAMPLING_ERRORS * sqrt(variance + find_variance(verdict, row, from) +
                                      find_variance(verdict, row, to)))
        rl_movers_offer(movers, row, rise);
}

/* @largest_doubtful is set to the largest rise that may only be moved time. */
static RlMovers find_own_rises(const RlVerdict *verdict, const RlRows *overview, guint from,
                               guint to, double *largest_doubtful)
{
    RlUnmatched unmatched = rl_unmatched_measure(overview, from, to);
    RlMovers movers = {.inlining = rl_inlining_between(verdict, overview, from, to)};
    *largest_doubtful = 0;
    if (movers.inlining.callee)
        offer(&movers, verdict, movers.inlining.callee, from, to);
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double rise = rl_row_get_time_change(row, from, to);
        if (row->category != RL_CATEGORY_APPLICATION || rise <= 0 ||
            row == movers.inlining.callee || row == movers.inlining.host)
            continue;
        if (rl_unmatched_explains(&unmatched, row, rise))
            *largest_doubtful = MAX(*largest_doubtful, rise);
        else
            offer(&movers, verdict, row, from, to);
    }
    return movers;
}

static RlMovers find_rises(const RlVerdict *verdict, const RlRows *overview, guint from, guint to)
{
    double doubtful = 0;
    RlMovers movers = find_own_rises(verdict, overview, from, to, &doubtful);
    const RlRow *application = rl_verdict_find_category(verdict, RL_CATEGORY_APPLICATION);
    if (application && doubtful > movers.seconds[0] &&
        movers.seconds[0] < rl_row_get_time_change(application, from, to) / 2) {
        movers = (RlMovers){0};
        offer(&movers, verdict, application, from, to);
    }
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        if (row->category != RL_CATEGORY_APPLICATION)
            offer(&movers, verdict, row, from, to);
    }
    return movers;
}

/* While one thread sleeps the others spin in the runtime, which is then the same wait. */
static void find_unsampled(RlShift *self)
{
    const RlStanding *slower = &self->verdict->standings[self->slower];
    const RlStanding *faster = &self->verdict->standings[self->faster];
    double unsampled = slower->remainder - faster->remainder;
    double spun = fmax(slower->categories[RL_CATEGORY_OPENMP], 0) -
                  fmax(faster->categories[RL_CATEGORY_OPENMP], 0);
    self->unsampled = unsampled;
    if (!self->verdict->uses_durations || spun <= 0 || unsampled < spun / 2)
        return;
    self->unsampled += spun;
    RlMovers others = {.inlining = self->losses.inlining};
    for (guint i = 0; i < self->losses.count; i++) {
        if (self->losses.rows[i]->category != RL_CATEGORY_OPENMP)
            rl_movers_offer(&others, self->losses.rows[i], self->losses.seconds[i]);
    }
    self->losses = others;
}

/* Whether the rest of the program slows by at least half as much as @suspect, for its size. */
static gboolean is_drift(const RlShift *self, const RlRows *overview, const RlRow *suspect)
{
    double own = suspect ? rl_movers_get_time(&self->losses, 0, self->faster) : 0;
    double faster_total = self->verdict->standings[self->faster].total;
    double slowdown = suspect ? self->losses.seconds[0] / own : self->gap / faster_total;
    double witnesses = 0;
    double drifting = 0;
    double drift = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double before = row->times[self->faster];
        if (row == suspect || row == self->losses.inlining.host || !(before > 0))
            continue;
        witnesses += before;
        double rise = rl_row_get_time_change(row, self->faster, self->slower);
        drift += rise;
        drifting += rise >= slowdown / 2 * before ? before : 0;
    }
    return witnesses >= LEAST_WITNESSES * faster_total && drifting > witnesses / 2 &&
           drift >= slowdown / 2 * witnesses;
}

/* Totals that are not on the clock can stay level while the run takes longer. */
static gboolean is_idle_loss(const RlShift *self)
{
    const RlStanding *slower = &self->verdict->standings[self->slower];
    const RlStanding *faster = &self->verdict->standings[self->faster];
    return slower->total / faster->total < sqrt(slower->length / faster->length);
}

static void find_cause(RlShift *self, const RlRows *overview)
{
    const RlStanding *faster = &self->verdict->standings[self->faster];
    if (rl_builds_are_unlike(overview, self->slower, self->faster)) {
        self->cause = RL_CAUSE_UNLIKE;
        return;
    }
    if (is_idle_loss(self)) {
        self->cause = RL_CAUSE_UNSAMPLED;
        self->unsampled = self->verdict->standings[self->slower].length - faster->length;
        self->share = 1;
        return;
    }
    const RlRow *row = self->losses.rows[0];
    self->share = MAX(self->losses.seconds[0], self->unsampled) / self->gap;
    if (self->share >= NOTABLE_SHARE && self->unsampled > self->losses.seconds[0]) {
        /* The remainder of a short list is mostly other functions, and no waiting. */
        self->cause = rl_report_has_caveat(self->verdict->matching->report, RL_CAVEAT_ONLY_HEAVIEST)
                          ? RL_CAUSE_SCATTERED
                          : RL_CAUSE_UNSAMPLED;
        return;
    }
    gboolean is_function = row && row->kind == RL_ROW_FUNCTION;
    gboolean is_small = self->gap < NOISY_GAP * faster->total;
    if (is_small && row && row->category == RL_CATEGORY_OPENMP && self->verdict->uses_durations &&
        !self->verdict->has_repeats)
        self->cause = RL_CAUSE_JITTER;
    else if ((is_small || self->share < 0.5) && (is_function || !row) &&
             is_drift(self, overview, row))
        self->cause = RL_CAUSE_DRIFT;
    else
        self->cause = self->share >= NOTABLE_SHARE ? RL_CAUSE_ROW : RL_CAUSE_SCATTERED;
}

RlShift rl_shift_between(const RlVerdict *verdict, const RlRows *overview, guint one, guint other)
{
    gboolean is_slower = verdict->standings[one].length >= verdict->standings[other].length;
    RlShift self = {verdict, is_slower ? one : other, is_slower ? other : one};
    self.gap = verdict->standings[self.slower].total - verdict->standings[self.faster].total;
    gboolean has_gap = rl_verdict_judge(verdict, self.slower, self.faster) == RL_OUTCOME_SLOWER;
    if (rl_report_has_only_totals(verdict->matching->report)) {
        self.cause = has_gap ? RL_CAUSE_UNMEASURED : RL_CAUSE_NONE;
        return self;
    }
    self.losses = find_rises(verdict, overview, self.faster, self.slower);
    self.gains = find_rises(verdict, overview, self.slower, self.faster);
    find_unsampled(&self);
    if (has_gap)
        find_cause(&self, overview);
    return self;
}

RlShift rl_shift_of(RlComparison *comparison, guint build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    return rl_shift_between(verdict, rl_comparison_get_overview(comparison), build,
                            verdict->baseline);
}

RlMovers rl_shift_find_own_losses(const RlShift *self, const RlRows *overview)
{
    double doubtful = 0;
    return find_own_rises(self->verdict, overview, self->faster, self->slower, &doubtful);
}

gboolean rl_shift_is_coarse(const RlShift *self)
{
    const RlRow *application = rl_verdict_find_category(self->verdict, RL_CATEGORY_APPLICATION);
    for (guint i = 0; application && i < RL_MOST_MOVERS; i++) {
        if (self->losses.rows[i] == application || self->gains.rows[i] == application)
            return TRUE;
    }
    return FALSE;
}

char *rl_shift_dup_place(const RlShift *self, RlFigure *seconds)
{
    if (self->cause == RL_CAUSE_ROW) {
        *seconds = rl_verdict_format(self->verdict, self->losses.seconds[0]);
        return rl_movers_dup_phrase(&self->losses, 0);
    }
    if (self->cause != RL_CAUSE_UNSAMPLED)
        return NULL;
    if (!self->verdict->uses_durations) {
        *seconds = rl_verdict_format(self->verdict, self->unsampled);
        return g_strdup(_("time outside the profile"));
    }
    *seconds = rl_verdict_format_seconds(self->verdict, self->unsampled);
    return g_strdup(_("waiting that no sample shows"));
}
