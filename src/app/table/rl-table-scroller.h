#pragma once

#include <gtk/gtk.h>

/**
 * Scrolls a table sideways by whole columns while its first column stays, which GTK cannot do:
 * the columns that have scrolled away are hidden.
 */
#define RL_TYPE_TABLE_SCROLLER (rl_table_scroller_get_type())
G_DECLARE_FINAL_TYPE(RlTableScroller, rl_table_scroller, RL, TABLE_SCROLLER, GObject)

/** It borrows both. @table is in a scrolled window with no horizontal bar of its own. */
RlTableScroller *rl_table_scroller_new(GtkColumnView *table, GtkScrollbar *bar);

/** Goes back to the first columns. */
void rl_table_scroller_rewind(RlTableScroller *self);
