#pragma once

#include "app/window/rl-window.h"
#include "render/tables/rl-table-grid.h"

/* These write the table that @window shows, in the background. */

/** Puts it on the clipboard with tabs between the cells. */
void rl_table_export_copy(RlWindow *window);

/** Asks for a file, suggesting one that ends in @extension. */
void rl_table_export_ask(RlWindow *window, const char *extension);

/** In the format that the end of @path names. */
void rl_table_export_save(RlWindow *window, const char *path);
