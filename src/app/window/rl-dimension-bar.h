#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** Compare by, and a selector for each other dimension. It hides where the runs have none. */
#define RL_TYPE_DIMENSION_BAR (rl_dimension_bar_get_type())
G_DECLARE_FINAL_TYPE(RlDimensionBar, rl_dimension_bar, RL, DIMENSION_BAR, AdwBin)

void rl_dimension_bar_bind(RlDimensionBar *self, RlWorkspace *workspace);
