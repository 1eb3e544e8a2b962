#pragma once

#include "app/state/rl-recovery.h"
#include "app/state/rl-workspace.h"

#include <adwaita.h>

#define RL_TYPE_WINDOW (rl_window_get_type())
G_DECLARE_FINAL_TYPE(RlWindow, rl_window, RL, WINDOW, AdwApplicationWindow)

RlWindow *rl_window_new(GtkApplication *application);
RlWorkspace *rl_window_get_workspace(RlWindow *self);

/** Opens results or a review: in a new window if this one has work that would be lost. */
void rl_window_open_paths(RlWindow *self, const char *const *paths);

/** Opens the work that a crash left behind. */
void rl_window_recover(RlWindow *self, RlRecovery *recovery);

/** Opens @files, a list of GFile. */
void rl_window_open_files(RlWindow *self, GListModel *files);

/** The window that holds @widget. */
RlWindow *rl_window_of(gpointer widget);

/** Call before @property changes: says @text, and makes the change one that Undo takes back. */
void rl_window_announce_edit(RlWindow *self, gpointer object, const char *property,
                             const char *text);

/** Puts @text on the clipboard, and says @confirmation. */
void rl_window_copy_text(RlWindow *self, const char *text, const char *confirmation);

/** Says what failed, and why, until the user has read it. */
void rl_window_alert(RlWindow *self, const char *heading, const char *cause);

/** Shows plain @text for a moment. */
void rl_window_toast(RlWindow *self, const char *text);
