#pragma once

#include "analysis/loops/rl-loops.h"

/** Which builds were made from different versions of a source file. */
typedef struct _RlEditions RlEditions;

/**
 * Compares where the builds have their heaviest @loops, and the text of those that they seem to
 * share, which reads a few files. NULL if nothing differs.
 */
RlEditions *rl_editions_find(const RlLoops *loops);
void rl_editions_free(RlEditions *self);

/** A number that two builds share if nothing shows that their @file differs. */
guint rl_editions_get(const RlEditions *self, const char *file, guint build);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlEditions, rl_editions_free)
