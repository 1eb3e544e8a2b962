#pragma once

#include "analysis/comparison/rl-comparison.h"

/** The shown build whose numbers sort the rows, or -1 when no numbers do. */
int rl_row_order_get_build(RlComparison *comparison);

/** Reorders @rows, of RlRow, as the view asks. Members stay under their row, and a rest last. */
void rl_row_order_apply(RlComparison *comparison, GArray *rows);

/** For a subtitle: "sorted by name"; NULL for the default order. */
char *rl_row_order_describe(RlComparison *comparison);
