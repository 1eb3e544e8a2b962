#pragma once

#include "app/state/rl-opener.h"

/**
 * Reloads a document once its files have changed and then been quiet, or have kept changing for
 * several times as long, if the user wants that.
 */
#define RL_TYPE_WATCHER (rl_watcher_get_type())
G_DECLARE_FINAL_TYPE(RlWatcher, rl_watcher, RL, WATCHER, GObject)

RlWatcher *rl_watcher_new(RlDocument *document, RlOpener *opener, guint quiet_ms);
guint rl_watcher_get_n_monitors(RlWatcher *self);
