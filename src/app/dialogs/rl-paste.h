#pragma once

#include "app/state/rl-workspace.h"

#include <gtk/gtk.h>

/** Adds the table on the clipboard to the open reports. @window owns @workspace. */
void rl_paste_table(GtkWindow *window, RlWorkspace *workspace);
