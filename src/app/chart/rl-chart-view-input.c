#include "app/chart/rl-chart-view-private.h"

#include "chart/rl-chart.h"

static const RlRegion *pick(RlChartView *self, double x, double y)
{
    return self->scene ? rl_scene_pick(self->scene, x, y) : NULL;
}

static RlCell cell_of(const RlRegion *region)
{
    return region ? (RlCell){region->row, region->column} : RL_NO_CELL;
}

static gboolean is_column_head(RlChartView *self, const RlRegion *region)
{
    return region && region->row < 0 && region->column >= 0 && RL_IS_COMPARISON(self->subject) &&
           rl_comparison_get_choices(self->subject)->kind == RL_KIND_HEATMAP;
}

static void set_hovered(RlChartView *self, RlCell cell)
{
    if (cell.row == self->hovered.row && cell.column == self->hovered.column)
        return;
    self->hovered = cell;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(RlChartView *self, double x, double y)
{
    const RlRegion *region = pick(self, x, y);
    gboolean is_link = (region && RL_IS_CAMPAIGN(self->subject)) || is_column_head(self, region);
    if (is_link != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_link ? "pointer" : NULL);
    set_hovered(self, cell_of(region));
}

static void on_leave(RlChartView *self)
{
    set_hovered(self, RL_NO_CELL);
}

static gboolean on_query_tooltip(RlChartView *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    const RlRegion *region = pick(self, x, y);
    if (!region || gtk_widget_get_visible(GTK_WIDGET(self->menu)))
        return FALSE;
    g_autofree char *text = rl_chart_describe_region(self->subject, region);
    RlRect box = region->box;
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(
        tooltip, &(GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height});
    return TRUE;
}

static gboolean is_on_expander(RlChartView *self, const RlRegion *region, double x)
{
    const RlRow *row = rl_chart_view_get_selected_row(self);
    return row && region->column < 0 &&
           x < region->box.x + (row->depth + 1) * rl_chart_view_get_em(self);
}

static void on_pressed(RlChartView *self, int n_presses, double x, double y,
                       GtkGestureSingle *click)
{
    GtkWidget *widget = GTK_WIDGET(self);
    guint button = gtk_gesture_single_get_current_button(click);
    const RlRegion *region = pick(self, x, y);
    if (!self->subject || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
        return;

    gtk_widget_grab_focus(widget);
    rl_chart_view_select(self, cell_of(region));
    if (button == GDK_BUTTON_SECONDARY)
        rl_chart_view_show_menu(self, (RlRect){x, y, 1, 1});
    else if (is_column_head(self, region))
        gtk_widget_activate_action(widget, "chart.sort", NULL);
    else if (region &&
             (n_presses == 2 || RL_IS_CAMPAIGN(self->subject) || is_on_expander(self, region, x)))
        gtk_widget_activate_action(widget, "chart.activate", NULL);
}

static gboolean on_scroll(RlChartView *self, double dx, double dy, GtkEventController *controller)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK) || dy == 0)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_activate_action(GTK_WIDGET(self), dy < 0 ? "chart.zoom-in" : "chart.zoom-out", NULL);
    return GDK_EVENT_STOP;
}

/* How far a key moves the selection; FALSE for any other key. */
static gboolean read_step(RlChartView *self, guint key, RlCell *step)
{
    int page = MAX((int)self->scene->rows.n_shown - 1, 1);
    int all = (int)rl_chart_view_count_rows(self);
    const struct {
        guint key;
        guint keypad_key;
        RlCell step;
    } steps[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, {-1, 0}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {1, 0}},
        {GDK_KEY_Left, GDK_KEY_KP_Left, {0, -1}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {0, 1}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {-page, 0}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {page, 0}},
        {GDK_KEY_Home, GDK_KEY_KP_Home, {-all, 0}},
        {GDK_KEY_End, GDK_KEY_KP_End, {all, 0}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (key == steps[i].key || key == steps[i].keypad_key) {
            *step = steps[i].step;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_key_pressed(RlChartView *self, guint key, guint code, GdkModifierType state)
{
    int n_rows = (int)rl_chart_view_count_rows(self);
    RlCell step;
    if (n_rows == 0 || (state & gtk_accelerator_get_default_mod_mask()))
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Escape && self->selected.row >= 0) {
        rl_chart_view_select(self, RL_NO_CELL);
        return GDK_EVENT_STOP;
    }
    if (!read_step(self, key, &step))
        return GDK_EVENT_PROPAGATE;

    rl_chart_view_select(self, (RlCell){CLAMP(self->selected.row + step.row, 0, n_rows - 1),
                                        CLAMP(self->selected.column + step.column, -1,
                                              (int)rl_chart_view_count_columns(self) - 1)});
    return GDK_EVENT_STOP;
}

void rl_chart_view_input_init(RlChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);

    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
