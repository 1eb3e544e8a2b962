#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "app/state/rl-document.h"

/** Works out what a view shows, off the main thread. "answered" follows each new comparison. */
#define RL_TYPE_COMPARER (rl_comparer_get_type())
G_DECLARE_FINAL_TYPE(RlComparer, rl_comparer, RL, COMPARER, GObject)

/** @view is read when the work starts, so that changes that come together cost one comparison. */
RlComparer *rl_comparer_new(RlDocument *document, RlView *view);

void rl_comparer_ask(RlComparer *self, RlReport *report);

/** Asks the same again after a pause, for reports that arrive one after another. */
void rl_comparer_ask_soon(RlComparer *self);

gboolean rl_comparer_is_busy(RlComparer *self);

/* NULL until the first answer. */
RlComparison *rl_comparer_get_comparison(RlComparer *self);
gpointer rl_comparer_get_subject(RlComparer *self);
