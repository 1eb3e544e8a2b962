#pragma once

#include "import/rl-source.h"

/** What will become one report: a source, or several runs. */
typedef struct {
    char *path;
    /** NULL for a problem. */
    char *name;
    GPtrArray *sources;
    /** Whether the sources are runs to combine, however few. */
    gboolean is_group;
} RlFind;

void rl_find_free(RlFind *self);

/** Reads the source at @index. Any thread may, and several at once. */
RlReport *rl_find_read(const RlFind *self, guint index, GCancellable *cancellable, GError **error);

/**
 * The report from @parts, which has one for each source, or NULL where reading failed. With no
 * part at all it returns NULL and sets no error.
 */
RlReport *rl_find_assemble(const RlFind *self, RlReport *const *parts, GError **error);
