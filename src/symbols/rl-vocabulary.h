#pragma once

#include "symbols/rl-span.h"

#define RL_NOT_LISTED (-1)

/** Words separated by spaces, and what they mean. "gomp_*" is any word that starts with "gomp_". */
typedef struct {
    int meaning;
    const char *words;
} RlWords;

/** A table of words, indexed on first use. Any thread may read it. */
typedef struct {
    const RlWords *rows;
    gsize n_rows;
    GArray *index;
} RlVocabulary;

#define RL_VOCABULARY(rows)                                                                        \
    {                                                                                              \
        (rows), G_N_ELEMENTS(rows), NULL                                                           \
    }

/** The meaning of the most specific entry that matches @word, or RL_NOT_LISTED. */
int rl_vocabulary_look_up(RlVocabulary *self, RlSpan word);

static inline gboolean rl_vocabulary_contains(RlVocabulary *self, RlSpan word)
{
    return rl_vocabulary_look_up(self, word) != RL_NOT_LISTED;
}
