#pragma once

#include <glib.h>

/** What a well-known symbol of a runtime, a library or the kernel does for the program. */
typedef enum {
    RL_MEANING_NONE,
    RL_MEANING_BARRIER,
    RL_MEANING_YIELDING,
    RL_MEANING_LOCKS,
    RL_MEANING_PAGE_FAULTS,
    RL_MEANING_ALLOCATION,
    RL_MEANING_COPYING,
    RL_MEANING_INTEGER_DIVISION,
    RL_MEANING_SOFT_FLOAT,
    RL_MEANING_SOFT_COMPLEX,
    RL_MEANING_STRIPPED_MATH,
    RL_N_MEANINGS,
} RlMeaning;

/** The meaning of a symbol that is not the application's own. */
RlMeaning rl_meaning_of(const char *symbol);

/** Whether the symbol's time is a thread's waiting for other threads. */
gboolean rl_meaning_is_waiting(const char *symbol);

/** Translated, for the middle of a sentence: "64-bit integer division". */
const char *rl_meaning_get_phrase(RlMeaning meaning);

/** Translated, in a word or two: "Page faults". */
const char *rl_meaning_get_catchword(RlMeaning meaning);

/** What usually helps, translated; NULL where nothing is known, as for RL_MEANING_NONE. */
const char *rl_meaning_get_advice(RlMeaning meaning);
