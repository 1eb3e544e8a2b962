#pragma once

#include "analysis/comparison/rl-comparison.h"

/** The running total before and after one change, in seconds. */
typedef struct {
    double from;
    double to;
} RlStep;

/** The way from the baseline's total to the target's. Each step starts where the last one ends. */
typedef struct {
    /** One for each of the comparison's rows. A row's members divide its step among them. */
    RlStep *steps;
    /** What the filter leaves out. */
    RlStep filtered;
    /** The change in the time that no row holds, which ends at the target's total. */
    RlStep remainder;
    /** How far the totals and steps reach. */
    double low;
    double high;
} RlWaterfall;

/** Fails when there is only one build. */
RlWaterfall *rl_waterfall_new(RlComparison *comparison, GError **error);
void rl_waterfall_free(RlWaterfall *self);

/** How the target does against the baseline, and why. */
char *rl_waterfall_dup_headline(RlComparison *comparison);

static inline double rl_step_get_change(RlStep step)
{
    return step.to - step.from;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlWaterfall, rl_waterfall_free)
