#pragma once

#include "import/discovery/rl-find.h"

/** Takes ownership of @find. */
typedef void (*RlFoundFunc)(RlFind *find, gpointer data);

/**
 * Walks @paths, files and folders alike, and hands over each find as soon as its part of the tree
 * is walked, in a stable order.
 */
void rl_discover(const char *const *paths, GCancellable *cancellable, RlFoundFunc found,
                 gpointer data);

/** The same in a @tree that holds entries already. */
void rl_discover_in(RlTree *tree, const char *const *paths, GCancellable *cancellable,
                    RlFoundFunc found, gpointer data);
