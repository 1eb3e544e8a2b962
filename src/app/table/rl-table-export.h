#pragma once

#include "render/rl-exporter.h"

/* These write the table of @comparison in the background, and report through @widget. */

/** Puts it on the clipboard with tabs between the cells. */
void rl_table_export_copy(gpointer widget, RlComparison *comparison);

/** Asks for a file, suggesting one in @format. */
void rl_table_export_ask(gpointer widget, RlComparison *comparison, const RlExporter *format);

/** In the format that the end of @path names. */
void rl_table_export_save(gpointer widget, RlComparison *comparison, const char *path);
