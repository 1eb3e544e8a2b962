#pragma once

/* The view bar's menus that filter, sort and choose columns. */

#include "app/state/rl-workspace.h"

#include <gtk/gtk.h>

/** Gives @widget the "rows" actions that these menus activate. */
void rl_view_menus_bind(GtkWidget *widget, RlView *view);

GMenuModel *rl_view_menus_new_sort(void);
GMenuModel *rl_view_menus_new_filter(const RlMatching *matching);

/** Gives @button the menu of the table's columns, and the actions for it. */
void rl_view_menus_offer_columns(GtkMenuButton *button, RlComparison *comparison, RlView *view);
