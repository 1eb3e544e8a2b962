#pragma once

#include "analysis/verdict/rl-verdict.h"

/** The least and the most of a build's undisturbed runs; both NAN without repeats. */
typedef struct {
    double low;
    double high;
} RlRange;

RlRange rl_spread_of_total(const RlStanding *standing);

/** Also NAN for a @metric that does not add up, and where @row is absent. */
RlRange rl_spread_of_row(const RlVerdict *verdict, const RlRow *row, const RlMetric *metric,
                         guint build);
