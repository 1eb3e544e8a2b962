#pragma once

#include "analysis/rows/rl-row.h"
#include "model/view/rl-enums.h"

/** What rows are computed over. */
typedef struct {
    const RlMatching *matching;
    const RlMetric *metric;
    /** The builds shown, as indexes into the report. */
    const guint *builds;
    guint n_builds;
} RlScope;

/** Entries grouped into rows, heaviest first. */
typedef struct {
    RlRow *rows;
    guint n_rows;
    /*< private >*/
    GPtrArray *storage;
    guint *entries;
    double *values;
    double *times;
} RlRows;

/** Groups @members, or every entry when that is NULL. Rows that only hidden builds have are left
 * out. */
RlRows *rl_rows_new(const RlScope *scope, RlGrouping grouping, const RlMembers *members);

/** The loops of @function, and its time outside them. */
RlRows *rl_rows_new_loops(const RlScope *scope, const RlRow *function);

/** The one row, named @name, that holds all of @rows. */
RlRows *rl_rows_new_rest(const RlScope *scope, const char *name, const RlRow *const *rows,
                         guint n_rows);

RlRows *rl_rows_ref(RlRows *self);
void rl_rows_unref(RlRows *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRows, rl_rows_unref)
