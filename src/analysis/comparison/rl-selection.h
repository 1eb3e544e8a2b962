#pragma once

#include "analysis/verdict/rl-verdict.h"

/** The rows that a view shows: filtered, ranked for its kind of chart, cut to the top ones, and
 * expanded. */
typedef struct {
    /** Of RlRow. */
    GArray *rows;
    /** The RlRows that they point into. */
    GPtrArray *storage;
} RlSelection;

/** The id of the metric that a view's rows hold: only heatmaps and bars show any other than time.
 */
const char *rl_selection_choose_metric(const RlChoices *choices);

/** What a view's rows are. The overview of a loop's metric is by loop; threads are by function. */
RlGrouping rl_selection_choose_grouping(const RlChoices *choices, const RlMetric *metric);

/** Selects from @rows, which must outlive the selection. */
RlSelection *rl_selection_new(const RlScope *scope, const RlVerdict *verdict,
                              const RlChoices *choices, const RlRows *rows);
void rl_selection_free(RlSelection *self);
