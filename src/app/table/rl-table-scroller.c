#include "app/table/rl-table-scroller.h"

#include "app/state/rl-signals.h"

#include <math.h>

#define WIDTH_KEY "rl-width"

struct _RlTableScroller {
    GObject parent_instance;
    GtkColumnView *table;
    GtkWidget *bar;
    /* In columns, after the first. */
    GtkAdjustment *place;
    /* The table's own, in pixels. */
    GtkAdjustment *pixels;
    guint measuring;
};

G_DEFINE_TYPE(RlTableScroller, rl_table_scroller, G_TYPE_OBJECT)

static GtkColumnViewColumn *get_column(RlTableScroller *self, guint index)
{
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(self->table), index);
    return column;
}

static int get_width(RlTableScroller *self, guint index)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(get_column(self, index)), WIDTH_KEY));
}

static void hide_passed(RlTableScroller *self)
{
    guint n_passed = (guint)round(gtk_adjustment_get_value(self->place));
    for (guint i = 1; get_column(self, i); i++)
        gtk_column_view_column_set_visible(get_column(self, i), i > n_passed);
}

/* With room to spare, columns stretch: only a table that overflows tells what they need. */
static void note_widths(RlTableScroller *self)
{
    GtkWidget *head =
        gtk_widget_get_first_child(gtk_widget_get_first_child(GTK_WIDGET(self->table)));
    for (guint i = 0; head && get_column(self, i); i++, head = gtk_widget_get_next_sibling(head)) {
        graphene_rect_t box;
        if (gtk_widget_get_visible(head) && gtk_widget_compute_bounds(head, head, &box))
            g_object_set_data(G_OBJECT(get_column(self, i)), WIDTH_KEY,
                              GINT_TO_POINTER((int)box.size.width));
    }
}

static gboolean measure(gpointer data)
{
    RlTableScroller *self = data;
    self->measuring = 0;
    guint n_columns = g_list_model_get_n_items(gtk_column_view_get_columns(self->table));
    if (n_columns < 2)
        return G_SOURCE_REMOVE;
    double room = gtk_adjustment_get_page_size(self->pixels);
    gboolean overflows = gtk_adjustment_get_upper(self->pixels) > room;
    if (overflows)
        note_widths(self);

    /* The last page is as many of the last columns as fit. */
    guint first = n_columns - 1;
    room -= get_width(self, 0) + get_width(self, first);
    while (first > 1 && (room -= get_width(self, first - 1)) >= 0)
        first--;
    if (!overflows && gtk_adjustment_get_value(self->place) == 0)
        first = 1;
    gtk_adjustment_configure(self->place, gtk_adjustment_get_value(self->place), 0, n_columns - 1,
                             1, n_columns - first, n_columns - first);
    gtk_widget_set_visible(self->bar, first > 1);
    return G_SOURCE_REMOVE;
}

/* Not at once: GTK is laying the table out. */
static void measure_soon(RlTableScroller *self)
{
    if (self->measuring == 0)
        self->measuring = g_idle_add(measure, self);
}

static void stay_at_start(GtkAdjustment *pixels)
{
    gtk_adjustment_set_value(pixels, 0);
}

static void move(RlTableScroller *self, double n_columns)
{
    gtk_adjustment_set_value(self->place, gtk_adjustment_get_value(self->place) + n_columns);
}

static gboolean on_scroll(RlTableScroller *self, double dx, double dy, GtkEventController *wheel)
{
    gboolean is_turned = gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK;
    if (!is_turned && fabs(dx) <= fabs(dy))
        return GDK_EVENT_PROPAGATE;
    /* A touchpad may report pixels. */
    double distance = is_turned ? dx + dy : dx;
    move(self, fabs(distance) == 1 ? distance : CLAMP(distance, -0.25, 0.25));
    return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(RlTableScroller *self, guint key, guint code, GdkModifierType state)
{
    if ((key != GDK_KEY_Left && key != GDK_KEY_Right) ||
        (state & gtk_accelerator_get_default_mod_mask()))
        return GDK_EVENT_PROPAGATE;
    move(self, key == GDK_KEY_Left ? -1 : 1);
    return GDK_EVENT_STOP;
}

static void rl_table_scroller_finalize(GObject *object)
{
    RlTableScroller *self = RL_TABLE_SCROLLER(object);
    g_clear_handle_id(&self->measuring, g_source_remove);
    G_OBJECT_CLASS(rl_table_scroller_parent_class)->finalize(object);
}

static void rl_table_scroller_class_init(RlTableScrollerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_table_scroller_finalize;
}

static void rl_table_scroller_init(RlTableScroller *self)
{
}

static void listen(RlTableScroller *self, GtkEventController *controller, const char *signal,
                   GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    rl_follow(self, controller, signal, handler);
    gtk_widget_add_controller(GTK_WIDGET(self->table), controller);
}

RlTableScroller *rl_table_scroller_new(GtkColumnView *table, GtkScrollbar *bar)
{
    RlTableScroller *self = g_object_new(RL_TYPE_TABLE_SCROLLER, NULL);
    self->table = table;
    self->bar = GTK_WIDGET(bar);
    self->place = gtk_scrollbar_get_adjustment(bar);
    self->pixels = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(table));
    rl_follow(self, self->place, "value-changed", hide_passed);
    rl_follow(self, self->pixels, "changed", measure_soon);
    g_signal_connect(self->pixels, "value-changed", G_CALLBACK(stay_at_start), NULL);
    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
           G_CALLBACK(on_scroll));
    listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key_pressed));
    return self;
}

void rl_table_scroller_rewind(RlTableScroller *self)
{
    gtk_adjustment_set_value(self->place, 0);
}
