#pragma once

#include <glib.h>

/** How sure MAQAO is that advice pays. Its notes for experts are left out. */
typedef enum {
    RL_ADVICE_GAIN,
    RL_ADVICE_POTENTIAL,
    RL_ADVICE_HINT,
    RL_N_ADVICE_LEVELS,
} RlAdviceLevel;

typedef enum {
    RL_ADVICE_TITLE,
    RL_ADVICE_TEXT,
    RL_ADVICE_DETAILS,
    RL_ADVICE_WORKAROUND,
    RL_N_ADVICE_PARTS,
} RlAdvicePart;

/** One thing that MAQAO says of a loop, in its own words. Any part but the title may be NULL. */
typedef struct {
    RlAdviceLevel level;
    char *parts[RL_N_ADVICE_PARTS];
} RlAdvice;

/** An empty array of RlAdvice. */
GArray *rl_advice_list_new(void);

/** Takes the parts of @advice, and puts it after those of its level. */
void rl_advice_list_add(GArray *self, RlAdvice *advice);

/** The level that MAQAO calls @name, or RL_N_ADVICE_LEVELS. */
RlAdviceLevel rl_advice_find_level(const char *name);

/** The advice on the average path, from a report in Lua or in JSON, which need not be valid. */
GArray *rl_advice_list_parse(const char *text, const char *path, GError **error);
