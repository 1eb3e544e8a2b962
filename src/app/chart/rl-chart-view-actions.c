#include "app/chart/rl-chart-view-private.h"

#include "app/chart/rl-chart-copy.h"
#include "app/state/rl-settings.h"
#include "app/widgets/rl-notices.h"
#include "base/rl-format.h"
#include "render/tables/rl-table-grid.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.125
#define SMALLEST_ZOOM 0.6
#define LARGEST_ZOOM 2.5

static RlView *get_view(RlChartView *self)
{
    return rl_workspace_get_view(self->workspace);
}

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    const RlRow *row = rl_chart_view_get_selected_row(self);
    if (RL_IS_CAMPAIGN(self->subject) && self->selected.row >= 0) {
        rl_workspace_show_report(self->workspace,
                                 rl_campaign_get_report(self->subject, self->selected.row));
    } else if (row && rl_row_is_expandable(row)) {
        g_autofree char *key = rl_row_dup_key(row);
        rl_view_set_listed(get_view(self), "expanded", key, !row->expanded);
    } else if (row && row->kind == RL_ROW_REST) {
        g_object_set(get_view(self), "top", RL_TOP_ALL, NULL);
    }
}

static void sort(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const char *build = rl_chart_view_get_selected_build(RL_CHART_VIEW(widget));
    if (build)
        rl_view_cycle_sort(get_view(RL_CHART_VIEW(widget)), build);
}

static void use_as_baseline(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    g_object_set(get_view(self), "baseline", rl_chart_view_get_selected_build(self), NULL);
}

static void copy_name(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const RlRow *row = rl_chart_view_get_selected_row(RL_CHART_VIEW(widget));
    g_autofree char *title = row ? rl_row_dup_title(row) : NULL;
    if (title)
        rl_notice_copy_text(widget, title, _("Name copied"));
}

static void copy_values(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    const RlRow *row = rl_chart_view_get_selected_row(self);
    if (!row)
        return;

    const RlVerdict *verdict = rl_comparison_get_verdict(self->subject);
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    g_autofree char *heading = rl_metric_dup_heading(rl_comparison_get_metric(self->subject));
    g_autofree char *title = rl_row_dup_title(row);
    rl_table_grid_add_column(grid, heading, FALSE);
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_column(grid, verdict->standings[build].name, TRUE);
    rl_table_grid_add_cell(grid, title);
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_cell(
            grid, isnan(row->values[build]) ? NULL : rl_format_data(row->values[build]).text);

    g_autofree char *text = rl_table_grid_write(grid, &rl_tsv_exporter);
    rl_notice_copy_text(self, text, _("Values copied"));
}

static void copy_chart(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_chart_copy_to_clipboard(widget, RL_CHART_VIEW(widget)->subject);
}

static void zoom(GtkWidget *widget, const char *name, GVariant *parameter)
{
    double factor = g_settings_get_double(rl_settings_get(), "zoom");
    if (g_str_equal(name, "chart.zoom-reset"))
        factor = 1;
    else
        factor *= g_str_equal(name, "chart.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;
    if (factor >= SMALLEST_ZOOM && factor <= LARGEST_ZOOM)
        g_settings_set_double(rl_settings_get(), "zoom", factor);
}

void rl_chart_view_show_menu(RlChartView *self, RlRect anchor)
{
    if (self->is_projected)
        return;
    GtkWidget *widget = GTK_WIDGET(self);
    const RlRow *row = rl_chart_view_get_selected_row(self);
    gboolean has_build = rl_chart_view_get_selected_build(self) != NULL;
    gtk_widget_action_set_enabled(widget, "chart.copy-name", row != NULL);
    gtk_widget_action_set_enabled(widget, "chart.copy-values", row != NULL);
    gtk_widget_action_set_enabled(widget, "chart.expand", row && rl_row_is_expandable(row));
    gtk_widget_action_set_enabled(widget, "chart.sort-by-build", has_build);
    gtk_widget_action_set_enabled(widget, "chart.use-as-baseline", has_build);
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), self->context_menu);
    gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)anchor.x, (int)anchor.y,
                                                            (int)anchor.width, (int)anchor.height});
    gtk_popover_popup(self->menu);
}

static void show_menu(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    RlRect anchor = {0, 0, 1, 1};
    rl_chart_view_locate(self, self->selected, &anchor);
    rl_chart_view_show_menu(self, anchor);
}

/* The menu has actions of its own for the two that it disables and the keyboard must not lose. */
static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys;
    gboolean works_unfocused;
} actions[] = {
    {"chart.activate", activate, "Return|KP_Enter|space"},
    {"chart.expand", activate},
    {"chart.sort", sort, "s"},
    {"chart.sort-by-build", sort},
    {"chart.use-as-baseline", use_as_baseline},
    {"chart.copy-name", copy_name},
    {"chart.copy-values", copy_values},
    {"chart.copy", copy_chart},
    {"chart.show-menu", show_menu, "Menu|<Shift>F10"},
    {"chart.zoom-in", zoom, "<Control>KP_Add|<Control>equal|<Control>plus", TRUE},
    {"chart.zoom-out", zoom, "<Control>KP_Subtract|<Control>minus", TRUE},
    {"chart.zoom-reset", zoom, "<Control>KP_0|<Control>0", TRUE},
};

void rl_chart_view_actions_install(GtkWidgetClass *class)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].activate);
}

static void add_shortcuts(RlChartView *self, GtkShortcutScope scope)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(controller, scope);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (!actions[i].keys || actions[i].works_unfocused != (scope == GTK_SHORTCUT_SCOPE_GLOBAL))
            continue;
        g_auto(GStrv) keys = g_strsplit(actions[i].keys, "|", -1);
        for (char **key = keys; *key; key++)
            gtk_shortcut_controller_add_shortcut(
                controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key),
                                             gtk_named_action_new(actions[i].name)));
    }
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(controller));
}

void rl_chart_view_actions_init(RlChartView *self)
{
    add_shortcuts(self, GTK_SHORTCUT_SCOPE_LOCAL);
    add_shortcuts(self, GTK_SHORTCUT_SCOPE_GLOBAL);
}
