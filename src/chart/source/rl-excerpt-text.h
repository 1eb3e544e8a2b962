#pragma once

#include "chart/source/rl-excerpt.h"
#include "import/code/rl-loop-files.h"
#include "import/code/rl-source-finder.h"

/* How many lines around an excerpt are shown with it, and the most of its own. */
#define RL_LINES_BEFORE 3U
#define RL_LINES_AFTER 1U
#define RL_MOST_LINES 400U

/**
 * Reads the text of @excerpt: as a review kept it, else from the result, which @finder may add to.
 * A file that cannot be read sets @problem, and whatever else was found is still returned.
 */
RlSourceText *rl_excerpt_read_text(const RlExcerpt *excerpt, RlReport *report, RlTree *tree,
                                   RlSourceFinder *finder, GError **problem);

/** Where MAQAO's files about @part are. */
RlLoopFiles rl_loop_part_get_files(const RlLoopPart *part, RlTree *tree);
