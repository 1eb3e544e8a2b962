#include "analysis/rows/rl-unmatched.h"

/* A row is lopsided when one build has less than this share of the other's time in it. */
#define LOPSIDED 0.25

static gboolean is_pool(const RlRow *row)
{
    return row->kind == RL_ROW_FUNCTION && row->naming == RL_SYMBOL_REGION &&
           row->category == RL_CATEGORY_APPLICATION;
}

const RlRow *rl_unmatched_find_pool(const RlRows *overview)
{
    for (guint i = 0; i < overview->n_rows; i++) {
        if (is_pool(&overview->rows[i]))
            return &overview->rows[i];
    }
    return NULL;
}

static gboolean is_lopsided(const RlRow *row, guint baseline, guint build)
{
    double before = fmax(row->times[baseline], 0);
    double after = fmax(row->times[build], 0);
    return fmin(before, after) < LOPSIDED * fmax(before, after);
}

gboolean rl_unmatched_explains(const RlRow *pool, const RlRow *row, guint baseline, guint build)
{
    if (!pool || row->kind != RL_ROW_FUNCTION || row->category != RL_CATEGORY_APPLICATION ||
        !is_lopsided(pool, baseline, build) || !is_lopsided(row, baseline, build))
        return FALSE;
    if (is_pool(row))
        return TRUE;
    /* The pool makes up at least half of the change, in the other direction. */
    return -rl_row_get_time_change(pool, baseline, build) /
               rl_row_get_time_change(row, baseline, build) >=
           0.5;
}
