#pragma once

#include "analysis/rows/rl-row.h"
#include "analysis/rows/rl-slice.h"

/**
 * Divides the code of @functions into a row for each loop, and one for each function's time outside
 * its loops. Appends these to @rows, without values, and what they point to to @storage, which
 * frees it with g_free(). The entries of functions without loops are appended to @others
 * instead, unless that is NULL.
 */
void rl_loop_rows_divide(const RlRow *functions, guint n_functions, GArray *rows,
                         GPtrArray *storage, GArray *others);

/** Whether @row holds any loop. The first call for a report reads files. */
gboolean rl_row_has_loops(const RlRow *row);

/** The slice that holds all of @rows, kept in @storage; NULL if none of them has one. */
const RlSlice *rl_loop_rows_join(const RlRow *const *rows, guint n_rows, GPtrArray *storage);
