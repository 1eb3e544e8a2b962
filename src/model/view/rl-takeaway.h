#pragma once

#include <glib.h>

#define RL_MOST_TAKEAWAYS 3

/** One short point of a summary slide. No text is NULL. */
typedef struct {
    /** A word or two, such as "Where". */
    char *heading;
    /** Set large, such as "−4.99 s". */
    char *figure;
    char *text;
    gboolean is_caution;
} RlTakeaway;

/** An empty array of RlTakeaway that owns their texts. */
GArray *rl_takeaways_new(void);

/** Appends a copy. */
void rl_takeaways_add(GArray *self, const RlTakeaway *takeaway);

/** Either may be NULL. */
gboolean rl_takeaways_equal(const GArray *a, const GArray *b);
