#pragma once

#include "analysis/findings/rl-movers.h"

/** What explains why one build is slower than another. */
typedef enum {
    /** It is not slower, or they cannot be compared. */
    RL_CAUSE_NONE,
    /** The first of the losses. */
    RL_CAUSE_ROW,
    /** Time that no sample shows. */
    RL_CAUSE_UNSAMPLED,
    /** All code is slower by about the same share. */
    RL_CAUSE_DRIFT,
    /** No place holds much of the gap. */
    RL_CAUSE_SCATTERED,
    /** Threads wait a little longer in the runtime, as they do on a busy machine. */
    RL_CAUSE_JITTER,
    /** The builds share almost no code. */
    RL_CAUSE_UNLIKE,
    /** The input has no functions to look in. */
    RL_CAUSE_UNMEASURED,
} RlCause;

/**
 * Where the time differs between two builds. Headlines, findings, the waterfall and the gate all
 * take their cause from here. It points into the verdict and its overview.
 */
typedef struct {
    const RlVerdict *verdict;
    guint slower;
    guint faster;
    /** The difference of their totals. */
    double gap;
    /**
     * The rows where the slower build takes longer, and those where it takes less. Changes within
     * the sampling error, or that inlining may have made, are left out. Where that leaves the
     * application's change unexplained, its category stands for its functions.
     */
    RlMovers losses;
    RlMovers gains;
    /** The seconds of the gap that no sample shows. */
    double unsampled;
    RlCause cause;
    /** For RL_CAUSE_ROW and RL_CAUSE_UNSAMPLED: the part of the gap that it holds. */
    double share;
} RlShift;

/** @overview holds the verdict's times. Either of @one and @other may be the slower. */
RlShift rl_shift_between(const RlVerdict *verdict, const RlRows *overview, guint one, guint other);

/** The same for @build against the baseline. */
RlShift rl_shift_of(RlComparison *comparison, guint build);

/** The rows where @build takes longer than the other of the two. */
static inline const RlMovers *rl_shift_get_losses_of(const RlShift *self, guint build)
{
    return build == self->slower ? &self->losses : &self->gains;
}

/** The application's functions alone, where the slower build takes longer. */
RlMovers rl_shift_find_own_losses(const RlShift *self, const RlRows *overview);

/** Whether the application's functions had to be taken together. */
gboolean rl_shift_is_coarse(const RlShift *self);

/** The cause for the middle of a sentence, "the math library", and its seconds; else NULL. */
char *rl_shift_dup_place(const RlShift *self, RlFigure *seconds);
