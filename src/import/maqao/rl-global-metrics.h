#pragma once

#include "import/rl-tree.h"
#include "model/rl-build.h"

#define RL_N_GLOBAL_METRICS 12

/** One of MAQAO's figures for a whole run. */
typedef struct {
    /** Marked with N_(). */
    const char *label;
    /** An optimistic factor, where 1 is no gain; else a percentage. */
    gboolean is_speedup;
    /*< private >*/
    const char *key;
    /* A pattern for its label in the pages of every version. */
    const char *title;
} RlGlobalMetric;

extern const RlGlobalMetric rl_global_metrics[RL_N_GLOBAL_METRICS];

/** Reads a value for each metric from where @build came from: the median of its runs, or NAN. */
void rl_global_metrics_read(RlTree *tree, RlBuild *build, double *values);
