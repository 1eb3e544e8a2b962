#include "analysis/findings/rl-gate.h"

/* So that 105 s against 100 s is within 5%, whatever the last bit says. */
#define SLACK 1e-9
/* A smaller share of the loss does not make a row responsible for it. */
#define NOTABLE 0.05

/* A way to measure the builds, with no tie band. */
typedef struct {
    RlVerdict *verdict;
    RlRows *overview;
} Measure;

struct _RlGate {
    RlComparison *comparison;
    RlGateLimits limits;
    Measure clock;
    Measure stated;
};

static Measure measure(RlVerdict *verdict)
{
    RlScope scope = rl_verdict_get_scope(verdict, verdict->time_metric);
    return (Measure){verdict, rl_rows_new(&scope, RL_GROUPING_OVERVIEW, NULL)};
}

RlGate *rl_gate_new(RlComparison *comparison, RlGateLimits limits)
{
    const RlMatching *matching = rl_comparison_get_verdict(comparison)->matching;
    RlChoices choices = *rl_comparison_get_choices(comparison);
    choices.tie = 0;
    RlGate *self = g_new(RlGate, 1);
    *self = (RlGate){
        g_object_ref(comparison),
        limits,
        {rl_verdict_new(matching, &choices),
         rl_rows_ref((RlRows *)rl_comparison_get_overview(comparison))},
        measure(rl_verdict_new_stated(matching, &choices)),
    };
    return self;
}

void rl_gate_free(RlGate *self)
{
    rl_rows_unref(self->clock.overview);
    rl_rows_unref(self->stated.overview);
    rl_verdict_free(self->clock.verdict);
    rl_verdict_free(self->stated.verdict);
    g_object_unref(self->comparison);
    g_free(self);
}

const RlVerdict *rl_gate_get_stated(RlGate *self)
{
    return self->stated.verdict;
}

static RlMovers find_unmatched(const RlRows *overview, guint build, guint baseline)
{
    RlMovers movers = {0};
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        if (row->category == RL_CATEGORY_APPLICATION &&
            (isnan(row->times[build]) || isnan(row->times[baseline])))
            rl_movers_offer(&movers, row, fabs(rl_row_get_time_change(row, baseline, build)));
    }
    return movers;
}

static void explain(RlGateResult *result, const Measure *by, guint build)
{
    const RlVerdict *verdict = result->verdict = by->verdict;
    RlShift shift = rl_shift_between(verdict, by->overview, build, verdict->baseline);
    double least = NOTABLE * MAX(fabs(shift.gap), shift.unsampled);
    result->is_drift = shift.cause == RL_CAUSE_DRIFT && result->row_slowdown == 0;
    if (!result->is_drift)
        result->losses = *rl_shift_get_losses_of(&shift, build);
    result->is_unsampled = build == shift.slower && shift.cause == RL_CAUSE_UNSAMPLED;
    rl_movers_drop_below(&result->losses, result->is_unsampled && result->row_slowdown == 0
                                              ? least
                                              : MIN(least, result->losses.seconds[0]));
    if (result->is_unsampled ||
        (build == shift.slower && shift.unsampled >= MAX(least, rl_verdict_get_least(verdict))))
        result->unsampled = shift.unsampled;
    if (result->losses.count == 0 || result->losses.rows[0]->category != RL_CATEGORY_APPLICATION)
        return;
    result->unmatched = find_unmatched(by->overview, build, verdict->baseline);
    rl_movers_drop_below(&result->unmatched, MAX(least, rl_verdict_get_least(verdict)));
}

static double find_slowdown(const RlVerdict *verdict, guint build)
{
    return verdict->standings[build].length / verdict->standings[verdict->baseline].length - 1;
}

static gboolean is_too_slow(const RlGate *self, const RlVerdict *verdict, guint build,
                            RlGateResult *result)
{
    if (find_slowdown(verdict, build) <= self->limits.total + SLACK)
        return FALSE;
    result->is_noise |= verdict->standings[build].outcome == RL_OUTCOME_TIE;
    return verdict->standings[build].outcome == RL_OUTCOME_SLOWER;
}

static double find_row_slowdown(const RlGate *self, guint build)
{
    const RlVerdict *verdict = self->clock.verdict;
    if (isinf(self->limits.row))
        return 0;
    RlShift shift = rl_shift_between(verdict, self->clock.overview, build, verdict->baseline);
    double share = rl_shift_get_losses_of(&shift, build)->seconds[0] /
                   verdict->standings[verdict->baseline].total;
    return share > self->limits.row + SLACK ? share : 0;
}

RlGateResult rl_gate_judge(RlGate *self, guint build)
{
    const RlVerdict *clock = self->clock.verdict;
    RlGateResult result = {RL_GATE_UNCHECKED, NAN, NAN, .verdict = clock};
    if (clock->standings[build].outcome == RL_OUTCOME_UNKNOWN)
        return result;

    result.slowdown = find_slowdown(self->stated.verdict, build);
    result.duration_slowdown = clock->uses_durations ? find_slowdown(clock, build) : NAN;
    result.row_slowdown = find_row_slowdown(self, build);
    gboolean on_the_clock = is_too_slow(self, clock, build, &result);
    result.is_too_slow = is_too_slow(self, self->stated.verdict, build, &result) || on_the_clock;
    result.status = result.is_too_slow || result.row_slowdown > 0 ? RL_GATE_FAILED : RL_GATE_PASSED;
    result.is_noise &= result.status == RL_GATE_PASSED;
    if (result.status == RL_GATE_FAILED)
        explain(&result, on_the_clock || result.row_slowdown > 0 ? &self->clock : &self->stated,
                build);
    return result;
}

const char *rl_gate_status_get_id(RlGateStatus status)
{
    static const char *const ids[] = {[RL_GATE_PASSED] = "passed",
                                      [RL_GATE_UNCHECKED] = "unchecked",
                                      [RL_GATE_FAILED] = "failed"};
    return ids[status];
}
