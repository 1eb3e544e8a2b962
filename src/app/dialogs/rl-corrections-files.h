#pragma once

#include "app/state/rl-workspace.h"

#include <gtk/gtk.h>

/* Each asks for a file, then reads or writes the corrections of the report that is shown. */

void rl_corrections_ask_to_load(GtkWindow *window, RlWorkspace *workspace);
void rl_corrections_ask_to_save(GtkWindow *window, RlWorkspace *workspace);
