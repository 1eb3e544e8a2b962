#pragma once

#include <glib.h>

/** What the few flags that decide a program's speed are about, in the order of their weight. */
typedef enum {
    RL_FLAG_LEVEL,
    RL_FLAG_TARGET,
    RL_FLAG_VECTORS,
    RL_FLAG_FAST_MATH,
    RL_FLAG_LINK_TIME,
    RL_FLAG_FEEDBACK,
    RL_FLAG_UNROLLING,
    RL_FLAG_INLINING,
    RL_N_FLAG_TOPICS,
} RlFlagTopic;

/** The flag that has the last word on each topic, or NULL. */
typedef struct {
    char *on[RL_N_FLAG_TOPICS];
} RlKeyFlags;

/** From a compiler's command line, which may be NULL. */
RlKeyFlags rl_key_flags_read(const char *flags);
void rl_key_flags_clear(RlKeyFlags *self);

/** "-O3 -march=native"; with @other, only those that differ from its. NULL if there are none. */
char *rl_key_flags_dup_text(const RlKeyFlags *self, const RlKeyFlags *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlKeyFlags, rl_key_flags_clear)
