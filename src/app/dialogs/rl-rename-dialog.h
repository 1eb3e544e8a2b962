#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

#define RL_TYPE_RENAME_DIALOG (rl_rename_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlRenameDialog, rl_rename_dialog, RL, RENAME_DIALOG, AdwWindow)

/** Asks for a new name for a build of the report that is shown. */
void rl_rename_dialog_show(gpointer widget, RlWorkspace *workspace, RlBuild *build);
