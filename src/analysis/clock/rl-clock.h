#pragma once

#include "analysis/clock/rl-run-clock.h"

/** How a report's times turn into the seconds that they add to the clock. Immutable. */
typedef struct {
    /** That of the worst run. @scales is NULL when it is RL_CLOCK_UNMEASURED. */
    RlClockQuality quality;
    /** For each build: its threads over all processes, or NAN. */
    double *threads;
    /** For each build: from a stated time to its seconds if all threads shared it evenly. */
    double *scales;
    /** For each run, calibrated. */
    RlRunClock *runs;
} RlClock;

/** Those seconds for each symbol: the metric `elapsed`. All NULL if the clock is unmeasured. */
typedef struct {
    /** Laid out like a column of the report, and of its runs. */
    const double *values;
    const double *run_values;
    /** For each run: the sum of its symbols. */
    double *run_sums;
} RlElapsed;

/** @report owns both. The first call does the work; any thread may call. */
const RlClock *rl_clock_get(RlReport *report);
const RlElapsed *rl_clock_get_elapsed(RlReport *report);
