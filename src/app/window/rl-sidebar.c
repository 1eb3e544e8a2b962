#include "app/window/rl-sidebar.h"

#include "app/state/rl-build-order.h"
#include "app/state/rl-signals.h"
#include "app/table/rl-gradual-list.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"
#include "app/window/rl-build-row.h"
#include "app/window/rl-report-row.h"

#include <glib/gi18n.h>

#define FIRST_BUILDS 10
#define BUILDS_PER_FRAME 4

struct _RlSidebar {
    AdwBin parent_instance;
    RlWorkspace *workspace;
    /* While the list is being made to follow the workspace, rather than the user. */
    gboolean is_following;

    GtkWidget *campaign_button;
    GtkLabel *campaign_label;
    GtkLabel *campaign_count;
    GtkWidget *builds_section;
    GtkSingleSelection *reports;
    GtkWidget *report_list;
    GtkSortListModel *builds;
    GtkSliceListModel *listed_builds;
    guint scroll_ticks;
    GtkWidget *loading_bar;
    GtkProgressBar *progress_bar;
    GtkWidget *problems_button;
    AdwButtonContent *problems_content;
};

G_DEFINE_TYPE(RlSidebar, rl_sidebar, ADW_TYPE_BIN)

static void on_report_setup(RlSidebar *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, rl_report_row_new(self->workspace, item));
}

static void on_build_setup(RlSidebar *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, rl_build_row_new(self->workspace, item));
}

static int compare_builds(gconstpointer a, gconstpointer b, gpointer workspace)
{
    RlView *view = rl_workspace_get_view(workspace);
    RlReport *report = rl_workspace_get_report(workspace);
    return (int)rl_build_order_get_position(view, report, rl_build_get_id((RlBuild *)a)) -
           (int)rl_build_order_get_position(view, report, rl_build_get_id((RlBuild *)b));
}

static void sort_builds(RlSidebar *self)
{
    gtk_sorter_changed(gtk_sort_list_model_get_sorter(self->builds), GTK_SORTER_CHANGE_DIFFERENT);
}

/* The list changes height as the builds come and go, so this waits for it to settle. */
static gboolean scroll_to_report(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    RlSidebar *self = RL_SIDEBAR(widget);
    guint position = gtk_single_selection_get_selected(self->reports);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->report_list, "list.scroll-to-item", "u", position);
    return --self->scroll_ticks > 0;
}

void rl_sidebar_step(RlSidebar *self, int offset)
{
    guint selected = gtk_single_selection_get_selected(self->reports);
    gint64 position = (selected == GTK_INVALID_LIST_POSITION ? -1 : (gint64)selected) + offset;
    if (position >= 0 && position < g_list_model_get_n_items(G_LIST_MODEL(self->reports)))
        gtk_single_selection_set_selected(self->reports, position);
    else if (position < 0 && gtk_widget_get_visible(self->campaign_button))
        rl_workspace_show_campaign(self->workspace);
}

static void show_place(RlSidebar *self)
{
    RlReport *report = rl_workspace_get_report(self->workspace);
    GListModel *listed = gtk_single_selection_get_model(self->reports);
    gboolean in_report = !rl_kind_has(
        rl_view_get_choices(rl_workspace_get_view(self->workspace))->kind, RL_SPANS_REPORTS);
    guint position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0; in_report && listed && i < g_list_model_get_n_items(listed); i++) {
        if (rl_collection_get_report(RL_COLLECTION(listed), i) == report)
            position = i;
    }
    self->is_following = TRUE;
    gtk_single_selection_set_selected(self->reports, position);
    self->is_following = FALSE;
    if (self->scroll_ticks == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_report, NULL, NULL);
    self->scroll_ticks = 3;
    if (gtk_sort_list_model_get_model(self->builds) != G_LIST_MODEL(report)) {
        gtk_sort_list_model_set_model(self->builds, NULL);
        rl_slice_grow_gradually(self->listed_builds, FIRST_BUILDS, BUILDS_PER_FRAME);
        gtk_sort_list_model_set_model(self->builds, G_LIST_MODEL(report));
    }
    gtk_widget_set_visible(self->builds_section, in_report);
}

static void on_report_selected(RlSidebar *self)
{
    RlReport *report = gtk_single_selection_get_selected_item(self->reports);
    if (report && !self->is_following)
        rl_workspace_show_report(self->workspace, report);
}

static void show_count(RlSidebar *self)
{
    guint count = rl_collection_get_n_reports(rl_workspace_get_collection(self->workspace));
    g_autofree char *label = g_strdup_printf(ngettext("%u report", "%u reports", count), count);
    gtk_label_set_text(self->campaign_count, label);
    gtk_widget_set_visible(self->campaign_button, count > 1);
}

/* The button leads to the chart that suits the runs, and stays down for its siblings. */
static void show_overall(RlSidebar *self)
{
    RlKind shown = rl_view_get_choices(rl_workspace_get_view(self->workspace))->kind;
    gboolean is_shown = rl_kind_has(shown, RL_SPANS_REPORTS);
    if (!is_shown && rl_opener_is_loading(rl_workspace_get_opener(self->workspace)))
        return;
    RlKind kind = is_shown ? shown : rl_workspace_get_overall_kind(self->workspace);
    gtk_widget_set_visible(self->campaign_button, kind < RL_N_KINDS);
    if (kind == RL_N_KINDS)
        return;
    const char *const labels[] = {[RL_ASKS_NOTHING] = _("All Reports"),
                                  [RL_ASKS_SCALING] = _("Scaling"),
                                  [RL_ASKS_HISTORY] = _("History"),
                                  [RL_ASKS_OVERVIEW] = _("Overview")};
    gtk_label_set_text(self->campaign_label, labels[rl_question_of_kind(kind)]);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->campaign_button), "s",
                                     rl_kind_get_id(kind));
}

static void show_problems(RlSidebar *self)
{
    guint count = rl_collection_get_n_problems(rl_workspace_get_collection(self->workspace));
    g_autofree char *label =
        g_strdup_printf(ngettext("%u input not read", "%u inputs not read", count), count);
    adw_button_content_set_label(self->problems_content, label);
    gtk_widget_set_visible(self->problems_button, count > 0);
}

static void show_collection(RlSidebar *self)
{
    RlCollection *collection = rl_workspace_get_collection(self->workspace);
    gtk_single_selection_set_model(self->reports, G_LIST_MODEL(collection));
    rl_follow(self, collection, "notify::n-problems", show_problems);
    rl_follow(self, collection, "items-changed", show_count);
    show_problems(self);
    show_count(self);
    show_place(self);
}

static void rl_sidebar_finalize(GObject *object)
{
    g_clear_object(&RL_SIDEBAR(object)->workspace);
    G_OBJECT_CLASS(rl_sidebar_parent_class)->finalize(object);
}

static void rl_sidebar_class_init(RlSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_sidebar_finalize;

    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-sidebar"));
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, campaign_button);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, campaign_label);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, campaign_count);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, builds_section);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, reports);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, report_list);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, builds);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, listed_builds);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, loading_bar);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, progress_bar);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, problems_button);
    gtk_widget_class_bind_template_child(widget_class, RlSidebar, problems_content);
    gtk_widget_class_bind_template_callback(widget_class, on_report_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_build_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_report_selected);
}

static void rl_sidebar_init(RlSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_list_make_one_tab_stop(self->report_list);
}

void rl_sidebar_bind(RlSidebar *self, RlWorkspace *workspace)
{
    g_return_if_fail(RL_IS_SIDEBAR(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(compare_builds, workspace, NULL));
    gtk_sort_list_model_set_sorter(self->builds, sorter);
    rl_follow(self, rl_workspace_get_view(workspace), "notify::order", sort_builds);
    g_object_bind_property(rl_workspace_get_opener(workspace), "loading", self->loading_bar,
                           "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(rl_workspace_get_opener(workspace), "progress", self->progress_bar,
                           "fraction", G_BINDING_SYNC_CREATE);
    rl_follow(self, workspace, "notify::collection", show_collection);
    rl_follow(self, workspace, "notify::comparison", show_overall);
    rl_follow(self, workspace, "notify::report", show_place);
    rl_follow(self, rl_workspace_get_view(workspace), "notify::kind", show_place);
}
