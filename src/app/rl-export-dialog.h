#pragma once

#include "app/rl-window.h"

/** Writes the window's chart to a file, showing it as it will be. */
#define RL_TYPE_EXPORT_DIALOG (rl_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlExportDialog, rl_export_dialog, RL, EXPORT_DIALOG, AdwWindow)

RlExportDialog *rl_export_dialog_new(RlWindow *window);

/**
 * Writes to @path in the background, in the format that its extension names, else the one chosen.
 * Then the dialog closes, or shows what went wrong.
 */
void rl_export_dialog_save(RlExportDialog *self, const char *path);
