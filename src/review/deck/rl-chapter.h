#pragma once

#include "review/rl-review.h"

/** What a generated deck says of one report: the result, then where, then why. */
typedef struct _RlChapter RlChapter;

/** Of @settled it keeps what the user settled about the builds, and not what they were looking at.
 */
RlChapter *rl_chapter_new(RlReport *report, RlView *settled);
void rl_chapter_free(RlChapter *self);

/** That of its summary slide. */
RlComparison *rl_chapter_get_comparison(const RlChapter *self);

/** Appends its RlSlides. A chapter that @is_alone in its deck goes on to the lesser findings. */
void rl_chapter_tell(RlChapter *self, gboolean is_alone, GPtrArray *slides);
