#pragma once

#include "analysis/findings/rl-shift.h"

/** In rising order of precedence, when results are combined. */
typedef enum {
    RL_GATE_PASSED,
    /** There is nothing to compare. */
    RL_GATE_UNCHECKED,
    RL_GATE_FAILED,
} RlGateStatus;

/** The most that a build may lose, as shares of the baseline's total; INFINITY for no limit. */
typedef struct {
    double total;
    double row;
} RlGateLimits;

/** How one build does against the limits. It points into its gate. */
typedef struct {
    RlGateStatus status;
    /** Its stated total, and its duration, over the baseline's, less one; NAN where unknown. */
    double slowdown;
    double duration_slowdown;
    /** Whether either is beyond the limit. */
    gboolean is_too_slow;
    /** Whether a slowdown beyond the limit was let pass, since repeats show it to be noise. */
    gboolean is_noise;
    /** The share of the baseline's total that the first of @losses is, if beyond the limit; or 0.
     */
    double row_slowdown;
    /* The rest is for a build that fails. */
    /** Whose unit the rows' seconds are in. */
    const RlVerdict *verdict;
    /** The rows that lose most, in that order. */
    RlMovers losses;
    /** The largest functions that only it or only the baseline has. */
    RlMovers unmatched;
    /** The seconds of its loss that no sample shows, if notable, else 0. */
    double unsampled;
    /** Whether that is its cause. */
    gboolean is_unsampled;
    /** Whether all code is slower alike, so that no row is named. */
    gboolean is_drift;
} RlGateResult;

/** Holds a comparison's builds to limits, both on the clock and in the totals as stated. */
typedef struct _RlGate RlGate;

/** The tie band plays no part. */
RlGate *rl_gate_new(RlComparison *comparison, RlGateLimits limits);
void rl_gate_free(RlGate *self);

/** The verdict on the totals as stated. */
const RlVerdict *rl_gate_get_stated(RlGate *self);

RlGateResult rl_gate_judge(RlGate *self, guint build);

/** "passed", "unchecked" or "failed" */
const char *rl_gate_status_get_id(RlGateStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlGate, rl_gate_free)
