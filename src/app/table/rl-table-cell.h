#pragma once

#include <gtk/gtk.h>

/**
 * One line of text in a table. A column view keeps 200 rows whatever it shows, and labels would
 * shape every one of them; this is sized by counting characters, and shaped only when drawn.
 */
#define RL_TYPE_TABLE_CELL (rl_table_cell_get_type())
G_DECLARE_FINAL_TYPE(RlTableCell, rl_table_cell, RL, TABLE_CELL, GtkWidget)

/** Words start at the left, and give up their middle past @n_characters or so. */
GtkWidget *rl_table_cell_new_words(int n_characters);

/** A figure ends at the right, and is never cut. */
GtkWidget *rl_table_cell_new_figure(void);

void rl_table_cell_set_text(RlTableCell *self, const char *text);
const char *rl_table_cell_get_text(RlTableCell *self);
