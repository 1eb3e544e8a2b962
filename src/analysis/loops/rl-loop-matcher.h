#pragma once

#include "model/rl-loop-table.h"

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
guint rl_loop_matcher_add(RlLoopMatcher *self, const RlBinaryLoop *loop, guint function,
                          guint edition);

/** Where a source loop is. The file is NULL if it has no lines. */
RlLineSpan rl_loop_matcher_get_lines(RlLoopMatcher *self, guint loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLoopMatcher, rl_loop_matcher_free)
