#pragma once

#include "app/state/rl-workspace.h"

/** Reloads a workspace once its files have changed and then been quiet, if the user wants that. */
#define RL_TYPE_WATCHER (rl_watcher_get_type())
G_DECLARE_FINAL_TYPE(RlWatcher, rl_watcher, RL, WATCHER, GObject)

RlWatcher *rl_watcher_new(RlWorkspace *workspace);
guint rl_watcher_get_n_monitors(RlWatcher *self);
