#include "app/rl-thrift.h"

#define TOOLTIP_KEY "rl-tooltip"
#define MENU_KEY "rl-menu"
#define GROWTH_KEY "rl-growth"
#define NARROWEST_PARAGRAPH 90
#define ROWS_THAT_GTK_KEEPS 210
#define WHOLE_LIST G_MAXINT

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

static void make_menu(GtkMenuButton *button, gpointer data)
{
    GMenuModel *menu = g_object_get_data(G_OBJECT(button), MENU_KEY);
    if (gtk_menu_button_get_menu_model(button) != menu)
        gtk_menu_button_set_menu_model(button, menu);
}

void rl_button_offer_menu(gpointer button, gpointer menu)
{
    if (ADW_IS_SPLIT_BUTTON(button))
        button = gtk_widget_get_last_child(button);
    g_object_set_data_full(button, MENU_KEY, g_object_ref(menu), g_object_unref);
    gtk_menu_button_set_create_popup_func(button, make_menu, NULL, NULL);
}

static GtkSizeRequestMode get_label_mode(GtkWidget *label)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_label(GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = NARROWEST_PARAGRAPH;
    else
        GTK_WIDGET_GET_CLASS(label)->measure(label, orientation, for_size, minimum, natural,
                                             minimum_baseline, natural_baseline);
}

static void allocate_label(GtkWidget *label, int width, int height, int baseline)
{
    GTK_WIDGET_GET_CLASS(label)->size_allocate(label, width, height, baseline);
}

void rl_widget_wrap_once(gpointer root)
{
    if (GTK_IS_LABEL(root) && gtk_label_get_wrap(root))
        gtk_widget_set_layout_manager(
            root, gtk_custom_layout_new(get_label_mode, measure_label, allocate_label));
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        rl_widget_wrap_once(child);
}

typedef struct {
    GtkSliceListModel *slice;
    guint n_more;
    guint source;
} Growth;

static void growth_free(gpointer data)
{
    g_autofree Growth *growth = data;
    g_clear_handle_id(&growth->source, g_source_remove);
}

static gboolean grow(gpointer data)
{
    Growth *growth = data;
    guint size = gtk_slice_list_model_get_size(growth->slice);
    gboolean goes_on = size < ROWS_THAT_GTK_KEEPS;
    if (!goes_on)
        growth->source = 0;
    gtk_slice_list_model_set_size(growth->slice, goes_on ? size + growth->n_more : WHOLE_LIST);
    return goes_on;
}

void rl_slice_grow_gradually(GtkSliceListModel *slice, guint n_first, guint n_more)
{
    Growth *growth = g_new(Growth, 1);
    /* A frame's time apart, so that each frame has few new rows to measure. */
    *growth = (Growth){slice, n_more, g_timeout_add_full(G_PRIORITY_LOW, 16, grow, growth, NULL)};
    g_object_set_data_full(G_OBJECT(slice), GROWTH_KEY, growth, growth_free);
    gtk_slice_list_model_set_size(slice, n_first);
}

void rl_slice_reach(GtkSliceListModel *slice, guint position)
{
    if (position >= gtk_slice_list_model_get_size(slice))
        gtk_slice_list_model_set_size(slice, MIN(position + 1, WHOLE_LIST));
}
