#pragma once

#include "import/rl-tree.h"

/** Where another program can read an entry of a tree, until this is freed. */
typedef struct {
    char *path;
    /*< private >*/
    GPtrArray *made;
} RlDiskPath;

/** What is held, packed or compressed gets a copy in a private temporary folder. */
RlDiskPath *rl_tree_dup_disk_path(RlTree *tree, const char *path, GError **error);
void rl_disk_path_free(RlDiskPath *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlDiskPath, rl_disk_path_free)
