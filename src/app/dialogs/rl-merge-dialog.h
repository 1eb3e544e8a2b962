#pragma once

#include "app/window/rl-window.h"

/** Asks which function a row belongs to, and merges it there. */
#define RL_TYPE_MERGE_DIALOG (rl_merge_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlMergeDialog, rl_merge_dialog, RL, MERGE_DIALOG, AdwWindow)

void rl_merge_dialog_show(RlWindow *window, RlComparison *comparison, const RlRow *row);
