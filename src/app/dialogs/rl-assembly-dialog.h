#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "chart/source/rl-excerpt.h"

#include <adwaita.h>

/** What two builds made of a loop, side by side. */
#define RL_TYPE_ASSEMBLY_DIALOG (rl_assembly_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlAssemblyDialog, rl_assembly_dialog, RL, ASSEMBLY_DIALOG, AdwWindow)

/** Shows the first of @excerpts, which are of @comparison, starting with @build on the left. */
void rl_assembly_dialog_show(GtkWidget *parent, RlComparison *comparison, GPtrArray *excerpts,
                             guint build);
