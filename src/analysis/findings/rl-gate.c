#include "analysis/findings/rl-gate.h"

/* So that 105 s against 100 s is within 5%, whatever the last bit says. */
#define SLACK 1e-9
/* A smaller share of the loss does not make a row responsible for it. */
#define NOTABLE 0.05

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

static RlMovers find_losses(RlComparison *comparison, guint build, gboolean spares_application)
{
    const RlRows *overview = rl_comparison_get_overview(comparison);
    guint baseline = rl_comparison_get_verdict(comparison)->baseline;
    RlMovers movers = {0};
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        if ((!spares_application || row->category != RL_CATEGORY_APPLICATION) &&
            !rl_comparison_may_be_unmatched(comparison, row, build))
            rl_movers_offer(&movers, row, rl_row_get_time_change(row, baseline, build));
    }
    return movers;
}

RlGateResult rl_gate_judge(RlComparison *comparison, guint build, double limit)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *mine = &verdict->standings[build];
    const RlStanding *base = &verdict->standings[verdict->baseline];
    if (rl_verdict_judge(verdict, build, verdict->baseline) == RL_OUTCOME_UNKNOWN)
        return (RlGateResult){RL_GATE_UNCHECKED, NAN};

    RlGateResult result = {RL_GATE_PASSED, mine->total / base->total - 1};
    gboolean is_noise = !isnan(mine->p_value) && mine->outcome == RL_OUTCOME_TIE;
    if (result.slowdown <= limit + SLACK || is_noise)
        return result;

    result.status = RL_GATE_FAILED;
    double least = NOTABLE * (mine->total - base->total);
    const RlRows *overview = rl_comparison_get_overview(comparison);
    RlMovers unmatched = find_unmatched(overview, build, verdict->baseline);
    rl_movers_drop_below(&unmatched, MAX(least, RL_LEAST_SECONDS));
    /* Inlining moves time between the application's functions, but leaves their sum alone. */
    double own_loss = fmax(mine->categories[RL_CATEGORY_APPLICATION], 0) -
                      fmax(base->categories[RL_CATEGORY_APPLICATION], 0);
    gboolean spares_application = unmatched.count > 0 && own_loss < least;
    if (!spares_application)
        result.unmatched = unmatched;
    result.losses = find_losses(comparison, build, spares_application);
    rl_movers_drop_below(&result.losses, MIN(least, result.losses.seconds[0]));
    double unprofiled = mine->remainder - base->remainder;
    result.unprofiled = unprofiled >= MAX(least, RL_LEAST_SECONDS) ? unprofiled : 0;
    return result;
}

const char *rl_gate_status_get_id(RlGateStatus status)
{
    static const char *const ids[] = {[RL_GATE_PASSED] = "passed",
                                      [RL_GATE_UNCHECKED] = "unchecked",
                                      [RL_GATE_FAILED] = "failed"};
    return ids[status];
}
