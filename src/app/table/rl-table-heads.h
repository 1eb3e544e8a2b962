#pragma once

#include "analysis/comparison/rl-comparison.h"

#include <gtk/gtk.h>

/** The columns of a column view, whose heads sort a view when they are clicked. */
typedef struct _RlTableHeads RlTableHeads;

/** It borrows @column_view and @view. */
RlTableHeads *rl_table_heads_new(GtkColumnView *column_view, RlView *view);
void rl_table_heads_free(RlTableHeads *self);

/** Shows the columns of some builds, with an arrow on the one that sorts. */
void rl_table_heads_show(RlTableHeads *self, RlComparison *comparison, guint first_build,
                         guint n_builds);
