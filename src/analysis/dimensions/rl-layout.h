#pragma once

#include "model/rl-dimension.h"

/** What the names of folders mean: "{machine}/{build}/t{threads}". "*" stands for any text. */
typedef struct _RlLayout RlLayout;

RlLayout *rl_layout_new(const char *pattern, GError **error);
void rl_layout_free(RlLayout *self);

/** How many parts of a path it describes. */
guint rl_layout_get_depth(const RlLayout *self);

/**
 * Reads that many of @parts, if they fit, into a new text for each dimension that it has. A date
 * stays as it is written.
 */
gboolean rl_layout_read(const RlLayout *self, char *const *parts, char *texts[RL_N_DIMENSIONS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLayout, rl_layout_free)
