#pragma once

#include "app/rl-workspace.h"

#include <adwaita.h>

#define RL_TYPE_WINDOW (rl_window_get_type())
G_DECLARE_FINAL_TYPE(RlWindow, rl_window, RL, WINDOW, AdwApplicationWindow)

RlWindow *rl_window_new(GtkApplication *application);
RlWorkspace *rl_window_get_workspace(RlWindow *self);

/** Opens @files, a list of GFile. */
void rl_window_open_files(RlWindow *self, GListModel *files);

/** Shows plain @text for a moment. */
void rl_window_toast(RlWindow *self, const char *text);
