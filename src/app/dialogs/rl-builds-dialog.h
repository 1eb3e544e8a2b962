#pragma once

#include "analysis/comparison/rl-comparison.h"

#include <adwaita.h>

/** Compiler, flags, machine and threads of the builds side by side, with differences marked. */
#define RL_TYPE_BUILDS_DIALOG (rl_builds_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlBuildsDialog, rl_builds_dialog, RL, BUILDS_DIALOG, AdwWindow)

void rl_builds_dialog_show(GtkWindow *parent, RlComparison *comparison);
