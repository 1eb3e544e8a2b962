#pragma once

/* A slice is an array of some of a study's runs, which it borrows. */

#include "analysis/dimensions/rl-study.h"

#define RL_COUNTS (RL_ALONG(RL_BY_THREADS) | RL_ALONG(RL_BY_PROCESSES))

/** The runs that fit each of @where, such as "threads=8". */
GPtrArray *rl_slice_select(const RlStudy *study, const char *const *where);

/** Fails for a condition that is malformed or that no run fits; the error lists what exists. */
gboolean rl_slice_check_condition(const RlStudy *study, const char *condition, GError **error);

/** The first value that @where asks of @dimension, or NULL. */
const char *rl_where_get(const char *const *where, RlDimension dimension);

/** Makes @text the only value that @view asks of @dimension; NULL for any. */
void rl_where_set(RlView *view, RlDimension dimension, const char *text);

/** The distinct RlValues of @runs: numbers and dates in rising order, names as they come. */
GArray *rl_slice_list_values(GPtrArray *runs, RlDimension dimension);

/** The dimensions that tell some of @runs apart because they were filed under them. */
guint rl_slice_find_studied(GPtrArray *runs);

/** Slices of the runs that agree in all of @dimensions, in the order of their first runs. */
GPtrArray *rl_slice_group(GPtrArray *runs, guint dimensions);

/** The values that a slice was narrowed to; without a text where it was not. */
typedef struct {
    RlValue values[RL_N_DIMENSIONS];
} RlSettled;

/**
 * Drops runs until those that agree in @columns agree in @dimensions too. Of each it keeps the
 * value that fills most columns; of equals, the latest date, the largest count or the first name.
 */
RlSettled rl_slice_narrow(GPtrArray *runs, guint columns, guint dimensions);

/** The values of @run in @dimensions: "gcc · zen4 · 8 threads". */
char *rl_run_dup_label(const RlStudyRun *run, guint dimensions);

/** The study's name, then what all of @runs share and other runs do not: "sweeps · 8 threads". */
char *rl_slice_dup_title(const RlStudy *study, GPtrArray *runs);

/** Says that the runs of @group are alike in every dimension, and that only the first is used. */
char *rl_slice_describe_clash(GPtrArray *group);
