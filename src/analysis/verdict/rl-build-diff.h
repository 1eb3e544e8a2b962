#pragma once

#include "analysis/verdict/rl-verdict.h"

/** A run of bytes in a text. */
typedef struct {
    guint start;
    guint end;
} RlTextRange;

/** What each build shown states for @fact, or NULL. The texts stay the builds'. */
GPtrArray *rl_builds_list_fact(const RlVerdict *verdict, RlFact fact);

/** Whether two of @texts differ, leaving NULL aside. */
gboolean rl_texts_differ(const GPtrArray *texts);

/** The RlTextRanges of the words in one of @texts that another lacks, such as flags. */
GArray *rl_texts_find_own_words(const GPtrArray *texts, guint index);
