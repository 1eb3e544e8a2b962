#pragma once

#include "review/rl-review.h"

typedef enum {
    /**
     * For folders that are open: builds and reports that are new in the sources join. Runs from
     * elsewhere, such as a pasted table, stay as they are.
     */
    RL_RELOAD_ADDS_NEW = 1 << 0,
    /** Takes a report that has shrunk as a half-written one does. */
    RL_RELOAD_TRUSTS_SHRUNK = 1 << 1,
} RlReloadFlags;

typedef struct {
    /** The reports in their old order, then new ones. Names, ids, views and slides stay. */
    RlReview *review;
    /** The same reports, and the problems met. */
    RlCollection *collection;
    /** Whether any number differs. */
    gboolean has_news;
    /** How many reports keep their earlier results; each is among the problems. */
    guint n_kept;
} RlReload;

/** Reads the sources of @open again. It blocks, and fails only when it is cancelled. */
RlReload *rl_reload_run(const RlReview *open, RlReloadFlags flags, GCancellable *cancellable,
                        GError **error);
void rl_reload_free(RlReload *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlReload, rl_reload_free)
