#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "base/rl-format.h"
#include "chart/rl-scene.h"

/** A row's value in a build: a number, with "≥" for a lower bound, or a word for why there is none.
 */
RlFigure rl_cell_text_value(RlComparison *comparison, const RlRow *row, guint build);

/** Its change or its ratio against the baseline; empty for the baseline and where there is none. */
RlFigure rl_cell_text_change(RlComparison *comparison, const RlRow *row, guint build);
RlFigure rl_cell_text_ratio(RlComparison *comparison, const RlRow *row, guint build);

/** Lines about a cell, or about a whole row or build when the other index is -1. */
char *rl_cell_text_describe(RlComparison *comparison, const RlRegion *region);
