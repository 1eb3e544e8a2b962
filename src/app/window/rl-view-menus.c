#include "app/window/rl-view-menus.h"

#include "analysis/clock/rl-metrics.h"
#include "analysis/comparison/rl-row-filter.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-widgets.h"

#include <glib/gi18n.h>

#define COLUMN_KEY "rl-column"

void rl_view_menus_bind(GtkWidget *widget, RlView *view)
{
    static const char *const choices[] = {"sort", "sort-reversed", "category", "module"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(GPropertyAction) action = g_property_action_new(choices[i], view, choices[i]);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    g_autoptr(GSimpleAction) clear = g_simple_action_new("clear-filters", NULL);
    rl_follow(view, clear, "activate", rl_view_clear_filters);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(clear));
    gtk_widget_insert_action_group(widget, "rows", G_ACTION_GROUP(group));
}

GMenuModel *rl_view_menus_new_sort(void)
{
    static const char *const labels[] = {
        [RL_SORT_WEIGHT] = N_("Importance"), [RL_SORT_NAME] = N_("Name"),
        [RL_SORT_VALUE] = N_("Value"),       [RL_SORT_CHANGE] = N_("Change"),
        [RL_SORT_RATIO] = N_("Ratio"),
    };
    GMenu *menu = g_menu_new();
    for (int sort = 0; sort < (int)G_N_ELEMENTS(labels); sort++)
        rl_menu_append_choice(menu, _(labels[sort]), "rows.sort",
                              g_variant_new_string(rl_enum_get_nick(RL_TYPE_SORT, sort)));
    g_menu_append(menu, _("_Reverse Order"), "rows.sort-reversed");
    return G_MENU_MODEL(menu);
}

static GMenuModel *new_categories(const RlMatching *matching)
{
    gboolean present[RL_N_CATEGORIES] = {0};
    for (guint i = 0; i < matching->entries->len; i++)
        present[rl_matching_get_entry(matching, i)->category] = TRUE;
    GMenu *menu = g_menu_new();
    rl_menu_append_choice(menu, _("All Categories"), "rows.category", g_variant_new_string(""));
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++) {
        if (present[category])
            rl_menu_append_choice(menu, rl_category_get_label(category), "rows.category",
                                  g_variant_new_string(rl_category_get_id(category)));
    }
    return G_MENU_MODEL(menu);
}

static int compare_modules(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(((const RlModule *)a)->id, ((const RlModule *)b)->id);
}

static GMenuModel *new_modules(const RlMatching *matching)
{
    g_autoptr(GArray) modules = g_array_copy(matching->modules);
    g_array_sort(modules, compare_modules);
    GMenu *menu = g_menu_new();
    rl_menu_append_choice(menu, _("All Modules"), "rows.module", g_variant_new_string(""));
    for (guint i = 0; i < modules->len; i++) {
        const RlModule *module = &g_array_index(modules, RlModule, i);
        rl_menu_append_choice(menu, *module->id ? module->id : _("Program"), "rows.module",
                              g_variant_new_string(rl_row_filter_get_module_id(module)));
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *rl_view_menus_new_filter(const RlMatching *matching)
{
    g_autoptr(GMenuModel) categories = new_categories(matching);
    g_autoptr(GMenuModel) modules = new_modules(matching);
    g_autoptr(GMenu) more = g_menu_new();
    g_menu_append_submenu(more, _("_Module"), modules);
    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, categories);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
    return G_MENU_MODEL(menu);
}

static void on_column_toggled(GSimpleAction *action, GVariant *state, RlView *view)
{
    g_simple_action_set_state(action, state);
    rl_view_set_listed(view, "columns", g_object_get_data(G_OBJECT(action), COLUMN_KEY),
                       g_variant_get_boolean(state));
}

/* @column lives as long as the process. */
static void offer_column(GMenu *menu, GActionMap *actions, RlView *view, const char *label,
                         const char *column)
{
    gboolean shown =
        g_strv_contains((const char *const *)rl_view_get_choices(view)->columns, column);
    g_autofree char *name =
        g_strdup_printf("show-%d", g_menu_model_get_n_items(G_MENU_MODEL(menu)));
    g_autofree char *full_name = g_strconcat("columns.", name, NULL);
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(shown));
    g_object_set_data(G_OBJECT(action), COLUMN_KEY, (gpointer)column);
    g_signal_connect_object(action, "change-state", G_CALLBACK(on_column_toggled), view, 0);
    g_action_map_add_action(actions, G_ACTION(action));
    rl_menu_append_choice(menu, label, full_name, NULL);
}

void rl_view_menus_offer_columns(GtkMenuButton *button, RlComparison *comparison, RlView *view)
{
    RlReport *report = rl_comparison_get_report(comparison);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GMenu) menu = g_menu_new();
    GActionMap *actions = G_ACTION_MAP(group);
    offer_column(menu, actions, view, _("Module"), RL_COLUMN_MODULE);
    offer_column(menu, actions, view, _("Category"), RL_COLUMN_CATEGORY);
    offer_column(menu, actions, view, _("Change"), RL_COLUMN_CHANGE);
    offer_column(menu, actions, view, _("Ratio"), RL_COLUMN_RATIO);
    g_autoptr(GPtrArray) metrics = rl_metrics_list(report);
    for (guint i = 0; i < metrics->len; i++) {
        const RlMetric *metric = metrics->pdata[i];
        if (metric != rl_comparison_get_metric(comparison) &&
            rl_metrics_is_measured(report, metric))
            offer_column(menu, actions, view, rl_metric_get_label(metric), metric->id);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(button), "columns", G_ACTION_GROUP(group));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}
