#pragma once

#include "app/window/rl-window.h"

/** Writes the window's chart, or all charts, showing the current one as it will be. */
#define RL_TYPE_EXPORT_DIALOG (rl_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlExportDialog, rl_export_dialog, RL, EXPORT_DIALOG, AdwWindow)

RlExportDialog *rl_export_dialog_new(RlWindow *window);

/** The same, set to export every chart of the report, or of every report from the campaign. */
RlExportDialog *rl_export_dialog_new_for_all(RlWindow *window);

/**
 * Writes in the background: one chart to the file @path, in the format that its extension names or
 * else the one chosen; several into the folder @path. Then the dialog closes, or says what failed.
 */
void rl_export_dialog_save(RlExportDialog *self, const char *path);
