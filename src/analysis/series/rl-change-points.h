#pragma once

#include <glib.h>

/** Where a series of positive values changes its level. Indexes count its values. */
typedef struct {
    /** Of guint: the first value at each new level, in rising order. */
    GArray *changes;
    /** For each value, whether it stands alone, far from the levels before and after it. */
    gboolean *is_outlier;
    /** The standard deviation within a level, as a share of the level. */
    double noise;
} RlChangePoints;

/** PELT (Killick, Fearnhead and Eckley, 2012) on the logarithms, once outliers are set aside. */
RlChangePoints rl_change_points_find(const double *values, guint n_values);
void rl_change_points_clear(RlChangePoints *self);

/** Fewer values than this say too little about their noise. */
#define RL_FEWEST_FOR_CHANGES 6

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlChangePoints, rl_change_points_clear)
