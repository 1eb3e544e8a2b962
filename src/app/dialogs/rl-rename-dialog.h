#pragma once

#include "app/window/rl-window.h"

#define RL_TYPE_RENAME_DIALOG (rl_rename_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlRenameDialog, rl_rename_dialog, RL, RENAME_DIALOG, AdwWindow)

/** Asks for a new name for a build of the window's report. */
void rl_rename_dialog_show(RlWindow *window, const char *build_name);
