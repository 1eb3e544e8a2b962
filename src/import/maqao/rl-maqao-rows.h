#pragma once

#include <glib.h>

/* The rows of MAQAO's CSV files, as arrays of cells. */

/** A spreadsheet saves an empty row as its separators. */
gboolean rl_maqao_row_is_blank(GPtrArray *cells);

/**
 * Names are not quoted, so one such as "sum<[f64; 4]>" arrives in pieces. Puts the one in @column
 * together if the row is over @width, and returns the text that then stands in for them, or NULL.
 */
char *rl_maqao_row_rejoin_name(GPtrArray *cells, guint column, guint width);

gboolean rl_maqao_row_check_width(GPtrArray *cells, guint width, GError **error);
