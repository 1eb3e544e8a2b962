#pragma once

#include "analysis/findings/rl-shift.h"
#include "analysis/rows/rl-threading.h"
#include "symbols/rl-meaning.h"

/* Why a cause is one. Each gives NULL unless the data show it. */

/** How the slower and the faster build run the cause, if idle threads are much of its change. */
gboolean rl_reason_read_sharing(const RlShift *shift, RlThreadUse *slow, RlThreadUse *fast);

/** A sentence on how the two builds share the cause among their threads. */
char *rl_reason_dup_sharing(const RlShift *shift);

/** The cause's place for a headline, with its reason in a word or two: "serial code in f". */
char *rl_reason_dup_place(const RlShift *shift);

/** What most of a category's time in @build is, or of its rise from @from if that is not -1. */
RlMeaning rl_reason_find_meaning(const RlVerdict *verdict, const RlRow *row, guint build, int from);

/** "-Ofast against -O1", where two builds were optimised at levels that are far apart. */
char *rl_reason_dup_levels(const RlVerdict *verdict, guint build, guint other);

/** The flags that matter, and that @build has but not @other. */
char *rl_reason_dup_own_flags(const RlVerdict *verdict, guint build, guint other);

/** A sentence on the flags that matter and that differ between two builds. */
char *rl_reason_dup_flags(const RlVerdict *verdict, guint build, guint other);
