#include "app/rl-chart-view-private.h"

#include "chart/rl-chart.h"

static const RlRegion *pick(RlChartView *self, double x, double y)
{
    return self->scene ? rl_scene_pick(self->scene, x, y) : NULL;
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
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    region && RL_IS_CAMPAIGN(self->subject) ? "pointer" : NULL);
    set_hovered(self, region ? (RlCell){region->row, region->column} : RL_NO_CELL);
}

static void on_leave(RlChartView *self)
{
    set_hovered(self, RL_NO_CELL);
}

static gboolean on_query_tooltip(RlChartView *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    const RlRegion *region = pick(self, x, y);
    if (!region)
        return FALSE;
    g_autofree char *text = rl_chart_describe_region(self->subject, region);
    RlRect box = region->box;
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(
        tooltip, &(GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height});
    return TRUE;
}

static void on_pressed(RlChartView *self, int n_presses, double x, double y)
{
    const RlRegion *region = pick(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!region || region->row < 0) {
        rl_workspace_select(self->workspace, "", "");
        return;
    }

    if (RL_IS_CAMPAIGN(self->subject)) {
        rl_workspace_show_report(self->workspace,
                                 rl_campaign_get_report(self->subject, region->row));
        return;
    }

    const RlRow *row = rl_comparison_get_row(self->subject, region->row);
    const RlVerdict *verdict = rl_comparison_get_verdict(self->subject);
    g_autofree char *key = rl_row_dup_key(row);
    gboolean on_label = region->column < 0;
    rl_workspace_select(self->workspace, key,
                        on_label ? "" : verdict->standings[region->column].name);
    if (rl_row_is_expandable(row) && n_presses == (on_label ? 1 : 2))
        rl_view_set_listed(rl_workspace_get_view(self->workspace), "expanded", key, !row->expanded);
}

void rl_chart_view_input_init(RlChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));

    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
