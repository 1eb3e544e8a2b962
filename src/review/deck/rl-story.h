#pragma once

#include "review/rl-review.h"

/** The RlSlides that tell what the review's reports show, under their views. */
GPtrArray *rl_story_tell(const RlReview *review, GCancellable *cancellable);
