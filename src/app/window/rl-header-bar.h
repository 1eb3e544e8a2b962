#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** The top of the window: its menus, and a switcher of the kinds that the report has data for. */
#define RL_TYPE_HEADER_BAR (rl_header_bar_get_type())
G_DECLARE_FINAL_TYPE(RlHeaderBar, rl_header_bar, RL, HEADER_BAR, AdwBin)

void rl_header_bar_bind(RlHeaderBar *self, RlWorkspace *workspace);
