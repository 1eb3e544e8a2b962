#pragma once

#include "model/view/rl-takeaway.h"

/** What a takeaway is about, in the order shown. */
typedef enum {
    /** Of a tie. */
    RL_TOPIC_GAP,
    RL_TOPIC_WHERE,
    RL_TOPIC_WHY,
    /** A change against the verdict. */
    RL_TOPIC_BUT,
    /** What is left to gain in the fastest build. */
    RL_TOPIC_LEFT,
    RL_TOPIC_CAUTION,
    RL_N_TOPICS,
} RlTopic;

/** What a slide says of a comparison: the weightiest point on each topic, and what to try next. */
typedef struct _RlDigest RlDigest;

RlDigest *rl_digest_new(void);
void rl_digest_free(RlDigest *self);

/**
 * Takes @text, of a dozen words at most. @weight is the share of the gap that a reason explains,
 * or of the run that is left to gain.
 */
void rl_digest_offer(RlDigest *self, RlTopic topic, double weight, const char *figure, char *text);

/** Takes @text, a short order such as "Parallelise f". @weight is the share of a run at stake. */
void rl_digest_advise(RlDigest *self, double weight, char *text);

/** A new array of up to RL_MOST_TAKEAWAYS. A caution is never left out. */
GArray *rl_digest_list_takeaways(const RlDigest *self);

/** The advice, weightiest first. */
GStrv rl_digest_list_advice(RlDigest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlDigest, rl_digest_free)
