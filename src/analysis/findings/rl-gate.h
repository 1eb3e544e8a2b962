#pragma once

#include "analysis/findings/rl-movers.h"

/** In rising order of precedence, when results are combined. */
typedef enum {
    RL_GATE_PASSED,
    /** There is nothing to compare. */
    RL_GATE_UNCHECKED,
    RL_GATE_FAILED,
} RlGateStatus;

/** How one build does against the most that it may be slower than the baseline. */
typedef struct {
    RlGateStatus status;
    /** Its total over the baseline's, less one; NAN when unchecked. */
    double slowdown;
    /** For a build that fails: the rows of the overview that lose most. */
    RlMovers losses;
    /** For a build that fails: the seconds of its loss that are in no row, if notable, else 0. */
    double unprofiled;
    /** For a build that fails: the largest functions that only it or only the baseline has. */
    RlMovers unmatched;
} RlGateResult;

/** @limit is a fraction. The tie band plays no part. */
RlGateResult rl_gate_judge(RlComparison *comparison, guint build, double limit);

/** "passed", "unchecked" or "failed" */
const char *rl_gate_status_get_id(RlGateStatus status);
