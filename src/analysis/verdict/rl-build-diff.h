#pragma once

#include "analysis/verdict/rl-verdict.h"

/** A run of bytes in a text. */
typedef struct {
    guint start;
    guint end;
} RlTextRange;

/** Whether two of the builds shown state different values for @fact. */
gboolean rl_builds_differ_in(const RlVerdict *verdict, RlFact fact);

/** The RlTextRanges of the words in @build's @fact that another build's lacks, such as flags. */
GArray *rl_builds_find_own_words(const RlVerdict *verdict, RlFact fact, guint build);
