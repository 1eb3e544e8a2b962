#pragma once

#include "render/tables/rl-table-columns.h"

#include <gtk/gtk.h>

/** Makes and fills the cells of one column. Its expanders activate "table.toggle". */
#define RL_TYPE_TABLE_CELLS (rl_table_cells_get_type())
G_DECLARE_FINAL_TYPE(RlTableCells, rl_table_cells, RL, TABLE_CELLS, GObject)

/** A column of cells of @kind. It stays empty until it is shown something. */
GtkColumnViewColumn *rl_table_cells_new_column(RlCellKind kind);

/** Gives @column its heading, and its cells the rows of @comparison. */
void rl_table_cells_show(GtkColumnViewColumn *column, RlComparison *comparison,
                         const RlTableColumn *content);

/** The position of the row that @widget is or lies in, or GTK_INVALID_LIST_POSITION. */
guint rl_table_cells_find_row(GtkWidget *widget);
