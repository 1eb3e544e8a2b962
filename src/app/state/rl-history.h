#pragma once

#include "app/state/rl-workspace.h"

/**
 * The reports and views that a workspace has shown. Corrections, the baseline and the other choices
 * about one report's builds and rows are no part of it.
 */
#define RL_TYPE_HISTORY (rl_history_get_type())
G_DECLARE_FINAL_TYPE(RlHistory, rl_history, RL, HISTORY, GObject)

RlHistory *rl_history_new(RlWorkspace *workspace);
gboolean rl_history_can_step(RlHistory *self, RlDirection direction);
void rl_history_step(RlHistory *self, RlDirection direction);
