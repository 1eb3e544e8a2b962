#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** Writes the window's chart, or all charts, showing the current one as it will be. */
#define RL_TYPE_EXPORT_DIALOG (rl_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlExportDialog, rl_export_dialog, RL, EXPORT_DIALOG, AdwWindow)

/** Over the window of @widget. */
RlExportDialog *rl_export_dialog_new(gpointer widget, RlWorkspace *workspace);

/** The same, set to export every chart of the report, or of every report from the campaign. */
RlExportDialog *rl_export_dialog_new_for_all(gpointer widget, RlWorkspace *workspace);

/**
 * Writes in the background: one chart to the file @path, in the format that its extension names or
 * else the one chosen; several into the folder @path. Then the dialog closes, or says what failed.
 */
void rl_export_dialog_save(RlExportDialog *self, const char *path);
