#pragma once

#include "analysis/findings/rl-shift.h"
#include "analysis/series/rl-curves.h"

/** A lasting change of a curve's level. */
typedef struct {
    guint curve;
    /** Of the first run at the new level. */
    guint position;
    /** The medians of the two levels. */
    double before;
    double after;
    /** The runs just before against those just after, as repeats; NULL if they cannot be joined. */
    RlComparison *comparison;
    RlCause cause;
    /** The rows of @comparison that move the way the total does. Their seconds are positive. */
    RlMovers rows;
} RlChange;

typedef struct {
    guint curve;
    guint position;
    /** The level that it departs from. */
    double level;
} RlOutlier;

/** What happened to curves over time. */
typedef struct {
    /** Of RlChange and of RlOutlier, by curve and then by date. */
    GArray *changes;
    GArray *outliers;
    /** For each curve: its noise as a share, NAN if it is too short; and its latest level. */
    double *noises;
    double *levels;
} RlTimeline;

RlTimeline *rl_timeline_new(const RlCurves *curves);
void rl_timeline_free(RlTimeline *self);

const RlChange *rl_timeline_find_change(const RlTimeline *self, guint curve, guint position);
const RlOutlier *rl_timeline_find_outlier(const RlTimeline *self, guint curve, guint position);

/** The largest change, or NULL. */
const RlChange *rl_timeline_find_main_change(const RlTimeline *self);

static inline double rl_change_get_slowdown(const RlChange *change)
{
    return change->after / change->before - 1;
}

/**
 * The builds "recent" and "latest": the curve's last run, and as repeats up to @n_runs of those
 * before it, from the level that they had reached and without outliers.
 */
RlReport *rl_timeline_compare_latest(const RlCurves *curves, guint curve, guint n_runs,
                                     GError **error);

/** Puts the time of the functions called @name, else of those that hold it, in place of totals. */
gboolean rl_curves_follow_row(RlCurves *curves, const char *name);
