#include "app/chart/rl-tooltip.h"

#define TOOLTIP_KEY "rl-tooltip"

static gboolean on_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    const char *text = rl_widget_get_tooltip(widget);
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

void rl_widget_set_tooltip(gpointer widget, const char *text)
{
    if (text && !gtk_widget_get_has_tooltip(widget)) {
        gtk_widget_set_has_tooltip(widget, TRUE);
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    }
    g_object_set_data_full(widget, TOOLTIP_KEY, g_strdup(text), g_free);
}

const char *rl_widget_get_tooltip(GtkWidget *widget)
{
    const char *text = g_object_get_data(G_OBJECT(widget), TOOLTIP_KEY);
    return text ? text : gtk_widget_get_tooltip_text(widget);
}
