#pragma once

#include "model/rl-collection.h"

/** Runs on a worker thread for each report, before the collection lists it. */
typedef void (*RlPrepareFunc)(RlReport *report);

/**
 * Finds and reads reports on all cores. They join the collection in the order found, as they
 * become ready; "progress" runs from 0, while folders are still being walked, to 1.
 */
#define RL_TYPE_LOADER (rl_loader_get_type())
G_DECLARE_FINAL_TYPE(RlLoader, rl_loader, RL, LOADER, GObject)

/** @prepare may be NULL. */
RlLoader *rl_loader_new(const char *const *paths, RlPrepareFunc prepare);
RlCollection *rl_loader_get_collection(RlLoader *self);
double rl_loader_get_progress(RlLoader *self);

void rl_loader_load_async(RlLoader *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);

/** Fails only when cancelled, and then at once: what cannot be read is among the collection's
 * problems. */
gboolean rl_loader_load_finish(RlLoader *self, GAsyncResult *result, GError **error);

/** Loads and waits, for callers with no main loop. */
RlCollection *rl_load(const char *const *paths);

/** The same, with what has been read so far if it is cancelled. */
RlCollection *rl_load_full(const char *const *paths, RlPrepareFunc prepare,
                           GCancellable *cancellable);
