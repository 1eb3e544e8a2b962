#include "analysis/rl-gate.h"

/* So that 105 s against 100 s is within 5%, whatever the last bit says. */
#define SLACK 1e-9
/* A smaller share of the loss does not make a row responsible for it. */
#define NOTABLE 0.05

RlGateResult rl_gate_judge(RlComparison *comparison, guint build, double limit)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *mine = &verdict->standings[build];
    const RlStanding *base = &verdict->standings[verdict->baseline];
    if (rl_verdict_judge(verdict, build, verdict->baseline) == RL_OUTCOME_UNKNOWN)
        return (RlGateResult){RL_GATE_UNCHECKED, NAN};

    RlGateResult result = {RL_GATE_PASSED, mine->total / base->total - 1};
    if (result.slowdown <= limit + SLACK)
        return result;

    result.status = RL_GATE_FAILED;
    double least = NOTABLE * (mine->total - base->total);
    result.losses = rl_movers_find(rl_comparison_get_overview(comparison), RL_CATEGORY_NONE, build,
                                   verdict->baseline);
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
