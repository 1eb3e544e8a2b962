#include "app/chart/rl-chart-actions.h"

#include "app/chart/rl-chart-copy.h"
#include "app/chart/rl-row-copy.h"
#include "app/state/rl-settings.h"

#define ZOOM_STEP 1.125
#define SMALLEST_ZOOM 0.6
#define LARGEST_ZOOM 2.5

struct _RlChartActions {
    GtkWidget *widget;
    RlWorkspace *workspace;
    RlChartCursor *cursor;
    GActionMap *group;
};

static RlView *get_view(RlChartActions *self)
{
    return rl_workspace_get_view(self->workspace);
}

static void activate(RlChartActions *self)
{
    const RlRow *row = rl_chart_cursor_get_row(self->cursor);
    RlChartSubject *subject = rl_chart_cursor_get_subject(self->cursor);
    RlCell cell = rl_chart_cursor_get_cell(self->cursor);
    RlReport *linked =
        subject ? rl_chart_subject_get_linked_report(subject, cell.row, cell.column) : NULL;
    if (linked) {
        rl_workspace_show_report(self->workspace, linked);
    } else if (row && rl_row_is_expandable(row)) {
        g_autofree char *key = rl_row_dup_key(row);
        rl_view_set_listed(get_view(self), "expanded", key, !row->expanded);
    } else if (row && row->kind == RL_ROW_REST) {
        g_object_set(get_view(self), "top", RL_TOP_ALL, NULL);
    }
}

static void sort(RlChartActions *self)
{
    const char *build = rl_chart_cursor_get_build(self->cursor);
    if (build)
        rl_view_cycle_sort(get_view(self), build);
}

static void use_as_baseline(RlChartActions *self)
{
    g_object_set(get_view(self), "baseline", rl_chart_cursor_get_build(self->cursor), NULL);
}

static void copy_name(RlChartActions *self)
{
    const RlRow *row = rl_chart_cursor_get_row(self->cursor);
    if (row)
        rl_row_copy_name(self->widget, row);
}

static void copy_values(RlChartActions *self)
{
    const RlRow *row = rl_chart_cursor_get_row(self->cursor);
    if (!row)
        return;

    RlComparison *comparison = RL_COMPARISON(rl_chart_cursor_get_subject(self->cursor));
    rl_row_copy_values(self->widget, comparison, row);
}

static void copy_chart(RlChartActions *self)
{
    rl_chart_copy_to_clipboard(self->widget, rl_workspace_get_subject(self->workspace));
}

static void zoom(RlChartActions *self, GVariant *parameter, GAction *action)
{
    const char *name = g_action_get_name(action);
    double factor = g_settings_get_double(rl_settings_get(), "zoom");
    if (g_str_equal(name, "zoom-reset"))
        factor = 1;
    else
        factor *= g_str_equal(name, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;
    if (factor >= SMALLEST_ZOOM && factor <= LARGEST_ZOOM)
        g_settings_set_double(rl_settings_get(), "zoom", factor);
}

/* The menu has actions of its own for the two that it disables and the keyboard must not lose. */
static const struct {
    const char *name;
    GCallback activate;
    const char *keys;
    gboolean works_unfocused;
} actions[] = {
    {"activate", G_CALLBACK(activate), "Return|KP_Enter|space"},
    {"expand", G_CALLBACK(activate)},
    {"sort", G_CALLBACK(sort), "s"},
    {"sort-by-build", G_CALLBACK(sort)},
    {"use-as-baseline", G_CALLBACK(use_as_baseline)},
    {"copy-name", G_CALLBACK(copy_name)},
    {"copy-values", G_CALLBACK(copy_values)},
    {"copy", G_CALLBACK(copy_chart)},
    {"zoom-in", G_CALLBACK(zoom), "<Control>KP_Add|<Control>equal|<Control>plus", TRUE},
    {"zoom-out", G_CALLBACK(zoom), "<Control>KP_Subtract|<Control>minus", TRUE},
    {"zoom-reset", G_CALLBACK(zoom), "<Control>KP_0|<Control>0", TRUE},
};

static void add_shortcuts(GtkWidget *widget, GtkShortcutScope scope)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(controller, scope);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (!actions[i].keys || actions[i].works_unfocused != (scope == GTK_SHORTCUT_SCOPE_GLOBAL))
            continue;
        g_autofree char *name = g_strconcat("chart.", actions[i].name, NULL);
        g_auto(GStrv) keys = g_strsplit(actions[i].keys, "|", -1);
        for (char **key = keys; *key; key++)
            gtk_shortcut_controller_add_shortcut(
                controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key),
                                             gtk_named_action_new(name)));
    }
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
}

RlChartActions *rl_chart_actions_new(GtkWidget *widget, RlWorkspace *workspace,
                                     RlChartCursor *cursor)
{
    RlChartActions *self = g_new(RlChartActions, 1);
    *self = (RlChartActions){widget, workspace, cursor, G_ACTION_MAP(g_simple_action_group_new())};
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_swapped(action, "activate", actions[i].activate, self);
        g_action_map_add_action(self->group, G_ACTION(action));
    }
    gtk_widget_insert_action_group(widget, "chart", G_ACTION_GROUP(self->group));
    add_shortcuts(widget, GTK_SHORTCUT_SCOPE_LOCAL);
    add_shortcuts(widget, GTK_SHORTCUT_SCOPE_GLOBAL);
    return self;
}

void rl_chart_actions_free(RlChartActions *self)
{
    g_object_unref(self->group);
    g_free(self);
}

static void enable(RlChartActions *self, const char *name, gboolean is_enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->group, name)),
                                is_enabled);
}

void rl_chart_actions_prepare_menu(RlChartActions *self)
{
    const RlRow *row = rl_chart_cursor_get_row(self->cursor);
    gboolean has_build = rl_chart_cursor_get_build(self->cursor) != NULL;
    enable(self, "copy-name", row != NULL);
    enable(self, "copy-values", row != NULL);
    enable(self, "expand", row && rl_row_is_expandable(row));
    enable(self, "sort-by-build", has_build);
    enable(self, "use-as-baseline", has_build);
}
