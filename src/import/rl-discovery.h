#pragma once

#include "import/rl-reader.h"

/** What will become one report, or one problem. */
typedef struct {
    char *path;
    char *name;
    /** NULL when @problem says why it cannot be read. */
    const RlReader *reader;
    GError *problem;
} RlFind;

/** Walks @paths, files and folders alike, and returns the RlFinds in a stable order. */
GPtrArray *rl_discover(const char *const *paths, GCancellable *cancellable);

RlReport *rl_find_read(const RlFind *find, GCancellable *cancellable, GError **error);
