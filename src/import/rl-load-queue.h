#pragma once

#include "import/rl-loader.h"

/** One load: worker threads fill it, and the thread that owns the collection drains it. */
typedef struct _RlLoadQueue RlLoadQueue;

/** @wake is made ready whenever there is news. */
RlLoadQueue *rl_load_queue_new(const char *const *paths, RlPrepareFunc prepare,
                               GCancellable *cancellable, GSource *wake);
void rl_load_queue_free(RlLoadQueue *self);

/** Walks the paths, reading on all cores meanwhile, and returns when all is read. */
void rl_load_queue_fill(RlLoadQueue *self);

/** Moves what is ready into @collection, in the order found, and returns the progress. */
double rl_load_queue_drain(RlLoadQueue *self, RlCollection *collection);
