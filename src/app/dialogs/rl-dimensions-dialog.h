#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** Shows each run's dimensions, and takes a layout and the user's own values. */
#define RL_TYPE_DIMENSIONS_DIALOG (rl_dimensions_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlDimensionsDialog, rl_dimensions_dialog, RL, DIMENSIONS_DIALOG, AdwWindow)

void rl_dimensions_dialog_show(GtkWindow *parent, RlWorkspace *workspace);
