#pragma once

#include "analysis/comparison/rl-comparison.h"

/** A symbol's part in a row. */
typedef struct {
    const RlSymbol *symbol;
    guint entry;
    /** As the verdict counts builds: the one asked for, else that where it takes longest. */
    guint build;
    double time;
    /** Its source lines in that build, or NULL. */
    const char *source;
} RlPart;

/** All that is known of one row. */
typedef struct {
    RlComparison *comparison;
    const RlRow *row;
    /** The build whose symbols are listed, or -1 for all. */
    int build;
    /** The RlMetrics that were measured, and their values at [metric * n_builds + build]. */
    GPtrArray *metrics;
    double *values;
    /** Of RlPart, longest first. */
    GArray *parts;
} RlDetails;

RlDetails *rl_details_new(RlComparison *comparison, guint row, int build);
void rl_details_free(RlDetails *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlDetails, rl_details_free)
