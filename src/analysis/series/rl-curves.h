#pragma once

#include "analysis/dimensions/rl-slice.h"

/** A run's total at one place of a curve. Without a run it is a gap, and its numbers are NAN. */
typedef struct {
    const RlStudyRun *run;
    /** The median of its repeats. */
    double total;
    /** The least and the most of those that were not disturbed; NAN without repeats. */
    double low;
    double high;
} RlMeasurement;

typedef struct {
    char *name;
    /** The first that it has. */
    const RlStudyRun *run;
    /** One for each position. */
    RlMeasurement *points;
    guint n_measured;
} RlCurve;

/** Totals along one dimension, with a curve for each combination of some others. */
typedef struct {
    RlStudy *study;
    RlDimension axis;
    /** Of RlValue. */
    GArray *positions;
    RlCurve *curves;
    guint n_curves;
    /** What the curves are about: "sweeps · zen4". */
    char *title;
    /** The unit of totals, and what they are, for a caption. */
    const RlMetric *metric;
    const char *basis;
    /** FALSE where totals are summed over threads, and so cannot show a speed-up. */
    gboolean is_on_the_clock;
    gboolean has_repeats;
    /** The profiler of all runs, or NULL. */
    const char *profiler;
    /** Sentences on runs that were left out. */
    GPtrArray *doubts;
} RlCurves;

/** Those of @runs that have a value for @axis, and agree in @apart, make a curve. */
RlCurves *rl_curves_new(RlStudy *study, GPtrArray *runs, RlDimension axis, guint apart);
void rl_curves_free(RlCurves *self);

/** Gives the metric the unit that suits the totals. They stay in seconds. */
void rl_curves_fit_unit(RlCurves *self);

static inline RlValue rl_curves_get_position(const RlCurves *self, guint position)
{
    return g_array_index(self->positions, RlValue, position);
}

/** "8 threads" */
char *rl_curves_dup_position(const RlCurves *self, guint position);

RlFigure rl_curves_format(const RlCurves *self, double total);

/** The share of @runs that lie on curves of @least positions or more along @axis. */
double rl_curves_find_share(GPtrArray *runs, RlDimension axis, guint apart, guint least);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlCurves, rl_curves_free)
