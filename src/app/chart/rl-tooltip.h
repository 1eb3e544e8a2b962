#pragma once

#include <adwaita.h>

/** Like gtk_widget_set_tooltip_text(), which waits for the display server at every call. */
void rl_widget_set_tooltip(gpointer widget, const char *text);

/** The text set either way, or NULL. */
const char *rl_widget_get_tooltip(GtkWidget *widget);
