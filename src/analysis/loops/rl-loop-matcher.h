#pragma once

#include "model/code/rl-loop-table.h"

#define RL_NO_FUNCTION G_MAXUINT

/** Tells which binary loops were made of one source loop, by their lines alone. */
typedef struct _RlLoopMatcher RlLoopMatcher;

/** File names are kept in @strings. */
RlLoopMatcher *rl_loop_matcher_new(GStringChunk *strings);
void rl_loop_matcher_free(RlLoopMatcher *self);

/**
 * Loops whose lines are all in the system's headers match only within one @function, and only
 * loops of one @edition of the source match. The heavier are what the others are held against.
 */
void rl_loop_matcher_add(RlLoopMatcher *self, const RlBinaryLoop *loop, double weight, guint build,
                         guint function, guint edition);

/** For each loop that was added, the number of its source loop. Counts those in @n_loops. */
guint *rl_loop_matcher_finish(RlLoopMatcher *self, guint *n_loops);

/** Where a source loop is. The file is NULL if it has no lines. */
RlLineSpan rl_loop_matcher_get_lines(RlLoopMatcher *self, guint loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLoopMatcher, rl_loop_matcher_free)
