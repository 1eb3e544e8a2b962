#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** The controls above a chart. Its menus set the view through the window's "view" actions. */
#define RL_TYPE_VIEW_BAR (rl_view_bar_get_type())
G_DECLARE_FINAL_TYPE(RlViewBar, rl_view_bar, RL, VIEW_BAR, AdwBin)

void rl_view_bar_bind(RlViewBar *self, RlWorkspace *workspace);
void rl_view_bar_focus_search(RlViewBar *self);
