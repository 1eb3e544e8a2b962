#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** Makes a new report of any runs, from the open reports or from disk. */
#define RL_TYPE_RUNS_DIALOG (rl_runs_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlRunsDialog, rl_runs_dialog, RL, RUNS_DIALOG, AdwWindow)

/** The builds of @start, which may be NULL, are chosen from the outset. */
void rl_runs_dialog_show(gpointer widget, RlWorkspace *workspace, RlReport *start);

/** Reads @paths in the background, and lists their runs first. Those of a lone report are chosen.
 */
void rl_runs_dialog_add_paths(RlRunsDialog *self, const char *const *paths);
