#pragma once

/* --layout, --where, --compare-by and --scaling. */

#include "analysis/series/rl-series.h"
#include "cli/rl-flags.h"
#include "model/rl-collection.h"

/** Gives @view those options; else what @saved, which may be NULL, says of the runs. */
gboolean rl_study_flags_apply(const RlFlags *flags, RlView *saved, RlView *view, GError **error);

/** Fails if a --where fits no run. */
RlStudy *rl_study_flags_read(const RlFlags *flags, RlCollection *collection, RlView *view,
                             GError **error);

/** The report that --compare-by and --where make, with the problems of @collection. */
RlCollection *rl_study_flags_pivot(const RlFlags *flags, RlCollection *collection, GError **error);

/** Loads the paths, and answers what the kind of @view asks. */
RlSeries *rl_study_flags_load_series(const RlFlags *flags, RlView *view, GError **error);

/** The same for paths that are loaded. */
RlSeries *rl_study_flags_make_series(const RlFlags *flags, RlCollection *collection, RlView *view,
                                     GError **error);

/** Prints the cautions, for an output that has no place for them. */
void rl_study_flags_warn(RlSeries *series);
