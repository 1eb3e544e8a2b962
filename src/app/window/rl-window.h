#pragma once

/* Only the application includes this. Widgets reach the window through its "win." actions. */

#include "app/state/rl-saver.h"
#include "app/state/rl-workspace.h"

#include <adwaita.h>

#define RL_TYPE_WINDOW (rl_window_get_type())
G_DECLARE_FINAL_TYPE(RlWindow, rl_window, RL, WINDOW, AdwApplicationWindow)

RlWindow *rl_window_new(GtkApplication *application);
RlWorkspace *rl_window_get_workspace(RlWindow *self);
RlSaver *rl_window_get_saver(RlWindow *self);

/** Opens results or a review: in a new window if this one has work that would be lost. */
void rl_window_open_paths(RlWindow *self, const char *const *paths);

/** The same for a list of GFile. */
void rl_window_open_files(RlWindow *self, GListModel *files);
