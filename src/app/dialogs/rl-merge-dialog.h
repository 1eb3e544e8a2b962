#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** Asks which function a row belongs to, and merges it there. */
#define RL_TYPE_MERGE_DIALOG (rl_merge_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlMergeDialog, rl_merge_dialog, RL, MERGE_DIALOG, AdwWindow)

void rl_merge_dialog_show(gpointer widget, RlWorkspace *workspace, RlComparison *comparison,
                          const RlRow *row);
