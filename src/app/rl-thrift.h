#pragma once

/* Ways around what GTK does eagerly, and would hold up a frame for. */

#include <adwaita.h>

/** Like gtk_widget_set_tooltip_text(), which waits for the display server at every call. */
void rl_widget_set_tooltip(gpointer widget, const char *text);

/** The text set either way, or NULL. */
const char *rl_widget_get_tooltip(GtkWidget *widget);

/** Gives a menu button or a split button a menu whose widgets are made when it first opens. */
void rl_button_offer_menu(gpointer button, gpointer menu);

/** Lets the wrapping labels under @root take what width they get, rather than try dozens. */
void rl_widget_wrap_once(gpointer root);

/**
 * A list view makes 200 rows at once, whatever it shows. This lets @slice start with @n_first
 * items, and grow by @n_more each frame.
 */
void rl_slice_grow_gradually(GtkSliceListModel *slice, guint n_first, guint n_more);

/** Makes the item at @position part of a growing @slice now. */
void rl_slice_reach(GtkSliceListModel *slice, guint position);
