#pragma once

#include <glib.h>

/** A kind of caution in few words. All three are marked with N_(). */
typedef struct {
    const char *kind;
    /** Two or three words, for a slide; NULL for one that no slide shows. */
    const char *catchword;
    const char *lead;
    /** What to do about it, or NULL. */
    const char *advice;
} RlCautionBrief;

/** NULL for a kind that leads with its own first sentence. */
const RlCautionBrief *rl_caution_brief_find(const char *kind);
