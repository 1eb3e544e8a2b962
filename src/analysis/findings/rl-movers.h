#pragma once

#include "analysis/rows/rl-comparison.h"

#define RL_MOST_MOVERS 3
/** Less than this is mostly the rounding of the input's two decimals. */
#define RL_LEAST_SECONDS 0.05
/** Sums differ by less than this with the order of the input. */
#define RL_RESOLUTION 1e-9

/** The rows with the most seconds of some sort, most first. Starts out zeroed. */
typedef struct {
    const RlRow *rows[RL_MOST_MOVERS];
    double seconds[RL_MOST_MOVERS];
    guint count;
} RlMovers;

/** Keeps @row if it is among the largest so far. Seconds that would print as zero never are. */
void rl_movers_offer(RlMovers *self, const RlRow *row, double seconds);

void rl_movers_drop_below(RlMovers *self, double seconds);

/**
 * The rows where @more takes the most time beyond @less; of any category for RL_CATEGORY_NONE.
 * Rows that only seem to change, because the builds have different thread counts, are left out.
 */
RlMovers rl_movers_find(const RlVerdict *verdict, const RlRows *rows, RlCategory category,
                        guint more, guint less);

/** Those from the @first on, for a sentence: "f (1.20 s) and g (0.40 s)". NULL if there are none.
 */
char *rl_movers_dup_list(const RlMovers *self, const RlVerdict *verdict, guint first);

/** The seconds of the application's change between two builds that may only have changed name. */
double rl_movers_count_unmatched(const RlRows *overview, guint one, guint other);

/** Drops the application's functions that changed by less than @unmatched, or that a build lacks.
 */
void rl_movers_drop_doubtful(RlMovers *self, double unmatched, guint one, guint other);

/**
 * Rows by category if the overview's would mislead for these builds, else NULL. Time that only
 * changes its name, through inlining or anonymous regions, would pass for a gain and a loss.
 */
RlRows *rl_movers_coarsen(RlComparison *comparison, guint one, guint other);
