#pragma once

#include "analysis/rows/rl-rows.h"

/*
 * One compiler inlines a function that another calls, or leaves anonymous a region that another
 * names. Its time then seems to move between rows, a gain beside a loss, when nothing has changed.
 */

/** How much of the application's time may only have changed rows, from one build to another. */
typedef struct {
    guint from;
    guint to;
    /** The seconds by which its rows fall, and the part of that in rows that vanish. */
    double fallen;
    double vanished;
} RlUnmatched;

RlUnmatched rl_unmatched_measure(const RlRows *overview, guint from, guint to);

/** A new array with that from @from to each of @n_builds. */
RlUnmatched *rl_unmatched_measure_all(const RlRows *overview, guint from, guint n_builds);

/** Whether @row is the application's, and @build has none of the time that @other has in it. */
gboolean rl_unmatched_is_missing(const RlRow *row, guint build, guint other);

/** Whether half or more of @row's @rise may be time that other rows held before. */
gboolean rl_unmatched_explains(const RlUnmatched *self, const RlRow *row, double rise);
