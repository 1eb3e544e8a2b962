#pragma once

/* Where the compilers' remarks say that a function's time went. They may block on first use. */

#include "analysis/comparison/rl-comparison.h"
#include "model/code/rl-remarks.h"

/** The row of the function @name, or NULL. */
const RlRow *rl_rows_find_function(const RlRows *overview, const char *name);

/** May be NULL. */
const RlRemarks *rl_verdict_get_remarks(const RlVerdict *verdict, guint build);

/** The heaviest function that @build inlined @row into, and whether the others hardly count. */
const RlRow *rl_inlining_find_host(const RlVerdict *verdict, const RlRows *overview,
                                   const RlRow *row, guint build, const RlRemark **call,
                                   gboolean *is_alone);

/** Two rows whose times can only be compared together. Both may be NULL. */
typedef struct {
    const RlRow *callee;
    const RlRow *host;
} RlInlining;

/** The heaviest function that just one of two builds lacks, if it inlined that into one caller. */
RlInlining rl_inlining_between(const RlVerdict *verdict, const RlRows *overview, guint one,
                               guint other);
