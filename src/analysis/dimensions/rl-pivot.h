#pragma once

#include "analysis/dimensions/rl-slice.h"

/** The runs that a comparison by one dimension shows, one for each of its values. */
typedef struct {
    RlStudy *study;
    RlDimension dimension;
    GPtrArray *runs;
    /** What had to be chosen because the conditions left several runs for a column. */
    RlSettled settled;
    /** Sentences on runs that were left out. */
    GPtrArray *doubts;
} RlPivot;

RlPivot *rl_pivot_new(RlStudy *study, RlDimension dimension, const char *const *where);
void rl_pivot_free(RlPivot *self);

/** A report whose builds are the columns. */
RlReport *rl_pivot_make_report(const RlPivot *self, GError **error);

/** The dimensions that are worth comparing @study by, and selecting in. */
guint rl_pivot_find_dimensions(const RlStudy *study);

/** One run for each cell that @dimensions make. Sentences on the others go to @doubts. */
GPtrArray *rl_pivot_pick_runs(GPtrArray *runs, guint dimensions, RlSettled *settled,
                              GPtrArray *doubts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPivot, rl_pivot_free)
