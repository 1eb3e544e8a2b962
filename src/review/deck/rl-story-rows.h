#pragma once

/* Which rows a generated slide shows, and which of them it speaks of. */

#include "analysis/comparison/rl-comparison.h"

/** Calls out a row of a heatmap or of bars that have none, and would repeat the summary's title. */
void rl_story_call_out_row(RlReport *report, RlView *view);

/** Keeps fewer rows than on screen, for larger text, but always the row that is called out. */
void rl_story_keep_few_rows(RlReport *report, RlView *view);

/** Of many builds, keeps the baseline and those where the called-out row takes most and least. */
void rl_story_keep_telling_builds(RlReport *report, RlView *view);
