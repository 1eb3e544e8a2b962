#pragma once

#include "model/rl-metric.h"

/** The metrics that loops have, and that other rows have as the mean of their loops. */
typedef enum {
    RL_METRIC_VECTOR_RATIO,
    RL_METRIC_VECTOR_LENGTH_USE,
    RL_METRIC_POTENTIAL_SPEEDUP,
    RL_N_LOOP_METRICS,
} RlLoopMetric;

const RlMetric *rl_metric_get_for_loops(RlLoopMetric which);
gboolean rl_metric_is_for_loops(const RlMetric *metric);
