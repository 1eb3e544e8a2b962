#pragma once

#include "model/rl-loop-table.h"

#define RL_NO_FUNCTION G_MAXUINT

/** Tells which binary loops were made of one source loop, by their lines alone. */
typedef struct _RlLoopMatcher RlLoopMatcher;

/** File names are kept in @strings. */
RlLoopMatcher *rl_loop_matcher_new(GStringChunk *strings);
void rl_loop_matcher_free(RlLoopMatcher *self);

/**
 * The number of the source loop that @loop belongs to, counted from 0. Add the heaviest first: the
 * first of a source loop is what the others are held against. Loops whose lines are all in the
 * system's headers match only within one @function, and only loops of one @edition of the source.
 */
guint rl_loop_matcher_add(RlLoopMatcher *self, const RlBinaryLoop *loop, guint build,
                          guint function, guint edition);

/**
 * Joins the loops that are one statement, of which builds name different lines. Returns the final
 * number for each that was given out, and counts those in @n_loops.
 */
guint *rl_loop_matcher_finish(RlLoopMatcher *self, guint *n_loops);

/** Where a source loop is, by its final number. The file is NULL if it has no lines. */
RlLineSpan rl_loop_matcher_get_lines(RlLoopMatcher *self, guint loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLoopMatcher, rl_loop_matcher_free)
