#include "app/table/rl-table-cell.h"

#include <glib/gi18n.h>

/* In digits. */
#define NARROWEST_FIGURE 7

struct _RlTableCell {
    GtkWidget parent_instance;
    char *text;
    int n_characters;
    gboolean is_figure;
    gboolean is_cut;
};

G_DEFINE_TYPE(RlTableCell, rl_table_cell, GTK_TYPE_WIDGET)

/* The table's own context has the font's metrics at hand. */
static PangoContext *get_context(GtkWidget *self)
{
    GtkWidget *table = gtk_widget_get_ancestor(self, GTK_TYPE_COLUMN_VIEW);
    return gtk_widget_get_pango_context(table ? table : self);
}

static void rl_table_cell_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    RlTableCell *self = RL_TABLE_CELL(widget);
    PangoFontMetrics *metrics = pango_context_get_metrics(get_context(widget), NULL, NULL);
    int size =
        orientation == GTK_ORIENTATION_HORIZONTAL
            ? self->n_characters * pango_font_metrics_get_approximate_digit_width(metrics)
            : pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics);
    *minimum = *natural = PANGO_PIXELS_CEIL(size);
    pango_font_metrics_unref(metrics);
}

static void rl_table_cell_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RlTableCell *self = RL_TABLE_CELL(widget);
    g_autoptr(PangoLayout) layout = pango_layout_new(get_context(widget));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    int room = gtk_widget_get_width(widget);
    int width = 0;
    int height = 0;
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, rl_table_cell_get_text(self), -1);
    if (!self->is_figure) {
        pango_layout_set_width(layout, room * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    }
    pango_layout_get_pixel_size(layout, &width, &height);
    self->is_cut = pango_layout_is_ellipsized(layout);
    int top = (gtk_widget_get_height(widget) - height) / 2;
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget),
                               self->is_figure ? room - width : 0, top, layout);
}

static gboolean rl_table_cell_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                            GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, RL_TABLE_CELL(widget)->text);
    return RL_TABLE_CELL(widget)->is_cut;
}

static void rl_table_cell_finalize(GObject *object)
{
    g_free(RL_TABLE_CELL(object)->text);
    G_OBJECT_CLASS(rl_table_cell_parent_class)->finalize(object);
}

static void rl_table_cell_class_init(RlTableCellClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_table_cell_finalize;
    widget_class->measure = rl_table_cell_measure;
    widget_class->snapshot = rl_table_cell_snapshot;
    widget_class->query_tooltip = rl_table_cell_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "label");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void rl_table_cell_init(RlTableCell *self)
{
}

GtkWidget *rl_table_cell_new_words(int n_characters)
{
    RlTableCell *self =
        g_object_new(RL_TYPE_TABLE_CELL, "hexpand", TRUE, "has-tooltip", TRUE, NULL);
    self->n_characters = n_characters;
    return GTK_WIDGET(self);
}

GtkWidget *rl_table_cell_new_figure(void)
{
    RlTableCell *self = g_object_new(RL_TYPE_TABLE_CELL, NULL);
    self->n_characters = NARROWEST_FIGURE;
    self->is_figure = TRUE;
    return GTK_WIDGET(self);
}

void rl_table_cell_set_text(RlTableCell *self, const char *text)
{
    if (g_strcmp0(text, self->text) == 0)
        return;
    g_free(self->text);
    self->text = g_strdup(text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   *text ? text : _("blank"), -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));

    int length = MAX((int)g_utf8_strlen(text, -1), NARROWEST_FIGURE);
    if (self->is_figure && length != self->n_characters) {
        self->n_characters = length;
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
}

const char *rl_table_cell_get_text(RlTableCell *self)
{
    return self->text ? self->text : "";
}
