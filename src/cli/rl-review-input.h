#pragma once

#include "cli/rl-flags.h"
#include "review/rl-review.h"

/** The first of @paths that is a review, or NULL. */
const char *rl_review_input_find(const char *const *paths);

/** A review's reports. Each that could not be refreshed is also a problem. */
RlCollection *rl_review_input_load(const char *path, gboolean refresh, GError **error);

/** The review that @collection was read from, or NULL. */
RlReview *rl_review_input_get_review(RlCollection *collection);

/** A copy of @collection, which need not be a review's, with @report in place of @old. */
RlCollection *rl_review_input_replace(RlCollection *collection, RlReport *old, RlReport *report);

/** The view saved with @report, or NULL. */
RlView *rl_review_input_get_view(RlReport *report);
void rl_review_input_set_view(RlReport *report, RlView *view);

/** Gives @view the builds, baseline, tie and corrections saved with @report, where @flags do not.
 */
void rl_review_input_apply(RlReport *report, const RlFlags *flags, RlView *view);
