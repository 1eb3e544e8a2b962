#pragma once

#include "analysis/clock/rl-run-clock.h"

/** The seconds that each symbol of a report adds to the clock: the metric `elapsed`. Immutable. */
typedef struct {
    /** That of the worst run. Only @threads is set when it is RL_CLOCK_UNMEASURED. */
    RlClockQuality quality;
    /** Laid out like a column of the report, and of its runs. */
    const double *values;
    const double *run_values;
    /** For each build: its threads over all processes, or NAN. */
    double *threads;
    /** For each build: from a stated time to its seconds if all threads shared it evenly. */
    double *scales;
    /** For each run: the sum of its symbols. */
    double *run_sums;
} RlClock;

/** The clock of @report, which owns it. The first call does the work; any thread may call. */
const RlClock *rl_clock_get(RlReport *report);
