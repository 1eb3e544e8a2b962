#pragma once

#include "review/rl-review.h"

/**
 * Where the runs are sweeps, nights or a grid, adds a title and the charts of that to @slides.
 * Returns the set of the reports that then need no slides of their own.
 */
GHashTable *rl_story_lead_with_series(const RlReview *review, GPtrArray *slides);
