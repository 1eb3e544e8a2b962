#pragma once

#include "import/rl-tree.h"
#include "model/code/rl-source-text.h"

/** The most files and folders that are looked at. */
#define RL_MAX_SOURCE_ENTRIES 200000U

/** Finds source files by name, at any depth of some folders. It lists them when first asked. */
typedef struct _RlSourceFinder RlSourceFinder;

RlSourceFinder *rl_source_finder_new(RlTree *tree, const char *const *folders);
void rl_source_finder_free(RlSourceFinder *self);

/**
 * Adds lines @first to @last of @file, from the file whose path ends most like it; or from the
 * excerpts in "NAME.txt". It is an error if several fit as well and differ in those lines, and
 * none if there is no such file.
 */
gboolean rl_source_finder_read(RlSourceFinder *self, const char *file, guint first, guint last,
                               RlSourceText *into, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSourceFinder, rl_source_finder_free)
