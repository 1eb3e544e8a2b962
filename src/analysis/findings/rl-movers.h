#pragma once

#include "analysis/findings/rl-inlining.h"

#define RL_MOST_MOVERS 3
/** Sums differ by less than this with the order of the input. */
#define RL_RESOLUTION 1e-9

/** The rows with the most seconds of some sort, most first. Starts out zeroed. */
typedef struct {
    const RlRow *rows[RL_MOST_MOVERS];
    double seconds[RL_MOST_MOVERS];
    guint count;
    /** The seconds of its callee, if that is among the rows, are those of its host too. */
    RlInlining inlining;
} RlMovers;

/** Keeps @row if it is among the largest so far. Seconds that would print as zero never are. */
void rl_movers_offer(RlMovers *self, const RlRow *row, double seconds);

void rl_movers_drop_below(RlMovers *self, double seconds);

/** The row at @place for the middle of a sentence: "f", or "g and its caller f". */
char *rl_movers_dup_phrase(const RlMovers *self, guint place);

/** The time of that in @build. */
double rl_movers_get_time(const RlMovers *self, guint place, guint build);

/** Those from the @first on, for a sentence: "f (1.20 s) and g (0.40 s)". NULL if there are none.
 */
char *rl_movers_dup_list(const RlMovers *self, const RlVerdict *verdict, guint first);

/** Takes two whole sentences, of which either may be NULL, and returns one text. */
char *rl_sentences_join(char *first, char *second);
