#include "app/window/rl-report-page.h"

#include "analysis/comparison/rl-row-filter.h"
#include "app/chart/rl-chart-copy.h"
#include "app/chart/rl-chart-view.h"
#include "app/dialogs/rl-export-dialog.h"
#include "app/state/rl-signals.h"
#include "app/table/rl-table-export.h"
#include "app/table/rl-table-page.h"
#include "app/widgets/rl-notices.h"
#include "app/widgets/rl-template.h"
#include "app/window/rl-details-pane.h"
#include "app/window/rl-dimension-bar.h"
#include "app/window/rl-series-page.h"
#include "app/window/rl-summary-page.h"
#include "app/window/rl-view-bar.h"
#include "app/window/rl-view-menus.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

struct _RlReportPage {
    AdwBin parent_instance;
    RlWorkspace *workspace;

    GtkStack *stack;
    RlSummaryPage *summary_page;
    GtkWidget *flap;
    RlViewBar *view_bar;
    GtkStack *rows_stack;
    GtkWidget *chart_page;
    RlChartView *chart_view;
    RlTablePage *table_page;
    AdwStatusPage *empty_page;
    GtkWidget *clear_button;
    RlDetailsPane *details_pane;
    RlSeriesPage *series_page;
    RlDimensionBar *dimension_bar;
};

G_DEFINE_TYPE(RlReportPage, rl_report_page, ADW_TYPE_BIN)

static GtkWidget *choose_page(RlReportPage *self, RlKind kind)
{
    RlShowing showing = rl_chart_kind_get(kind)->showing;
    if (showing == RL_SHOWN_ALONE || showing == RL_SHOWN_AS_SERIES)
        return GTK_WIDGET(self->series_page);
    return showing == RL_SHOWN_WITH_FINDINGS ? GTK_WIDGET(self->summary_page) : self->flap;
}

static gboolean shows_table(RlReportPage *self)
{
    RlKind kind = rl_comparison_get_choices(rl_workspace_get_comparison(self->workspace))->kind;
    return rl_chart_kind_get(kind)->showing == RL_SHOWN_AS_TABLE;
}

static GtkWidget *prepare_rows(RlReportPage *self, RlComparison *comparison)
{
    const RlChoices *choices = rl_comparison_get_choices(comparison);
    /* A chart of something else says itself why it is empty. */
    if (!RL_IS_COMPARISON(rl_workspace_get_subject(self->workspace)))
        return self->chart_page;
    g_autoptr(GError) error = NULL;
    gboolean has_rows = rl_row_filter_check(comparison, &error);
    if (has_rows && !shows_table(self))
        return self->chart_page;
    if (has_rows && rl_comparison_check_measured(comparison, &error))
        return GTK_WIDGET(self->table_page);
    adw_status_page_set_title(self->empty_page, error->message);
    gtk_widget_set_visible(self->clear_button, !has_rows && rl_choices_are_filtered(choices));
    return GTK_WIDGET(self->empty_page);
}

static void on_comparison_changed(RlReportPage *self)
{
    RlComparison *comparison = rl_workspace_get_comparison(self->workspace);
    RlKind kind = rl_comparison_get_choices(comparison)->kind;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    gboolean had_focus =
        focus && gtk_widget_get_mapped(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
    gtk_stack_set_visible_child(self->rows_stack, prepare_rows(self, comparison));
    gtk_stack_set_visible_child(self->stack, choose_page(self, kind));

    /* A stack hands the focus to its new page's first button, but the arrow keys are for the rows.
     */
    if (had_focus && gtk_root_get_focus(root) != focus) {
        gtk_root_set_focus(root, NULL);
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
}

static gboolean rl_report_page_grab_focus(GtkWidget *widget)
{
    RlReportPage *self = RL_REPORT_PAGE(widget);
    GtkWidget *page = gtk_stack_get_visible_child(self->stack);
    if (page == self->flap)
        page = gtk_stack_get_visible_child(self->rows_stack);
    if (page == self->chart_page)
        return gtk_widget_grab_focus(GTK_WIDGET(self->chart_view));
    if (RL_IS_TABLE_PAGE(page) || RL_IS_SERIES_PAGE(page))
        return gtk_widget_grab_focus(page);
    return gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void focus_rows(GtkWidget *self, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(self);
}

static void rl_report_page_finalize(GObject *object)
{
    g_clear_object(&RL_REPORT_PAGE(object)->workspace);
    G_OBJECT_CLASS(rl_report_page_parent_class)->finalize(object);
}

static void rl_report_page_class_init(RlReportPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_report_page_finalize;
    widget_class->grab_focus = rl_report_page_grab_focus;
    gtk_widget_class_install_action(widget_class, "page.focus-rows", NULL, focus_rows);

    g_type_ensure(RL_TYPE_CHART_VIEW);
    g_type_ensure(RL_TYPE_DETAILS_PANE);
    g_type_ensure(RL_TYPE_DIMENSION_BAR);
    g_type_ensure(RL_TYPE_SERIES_PAGE);
    g_type_ensure(RL_TYPE_SUMMARY_PAGE);
    g_type_ensure(RL_TYPE_TABLE_PAGE);
    g_type_ensure(RL_TYPE_VIEW_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-report-page"));
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, stack);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, summary_page);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, flap);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, view_bar);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, chart_view);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, rows_stack);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, chart_page);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, table_page);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, empty_page);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, clear_button);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, details_pane);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, series_page);
    gtk_widget_class_bind_template_child(widget_class, RlReportPage, dimension_bar);
}

static void rl_report_page_init(RlReportPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GPropertyAction) action =
        g_property_action_new("show-details", self->flap, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", G_ACTION_GROUP(group));
}

void rl_report_page_bind(RlReportPage *self, RlWorkspace *workspace)
{
    g_return_if_fail(RL_IS_REPORT_PAGE(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    rl_summary_page_bind(self->summary_page, workspace);
    rl_view_menus_bind(GTK_WIDGET(self), rl_workspace_get_view(workspace));
    rl_view_bar_bind(self->view_bar, workspace);
    rl_table_page_bind(self->table_page, workspace);
    rl_chart_view_bind(self->chart_view, workspace);
    rl_series_page_bind(self->series_page, workspace);
    rl_dimension_bar_bind(self->dimension_bar, workspace);
    rl_details_pane_bind(self->details_pane, workspace);
    rl_follow(self, workspace, "notify::comparison", on_comparison_changed);
}

void rl_report_page_copy(RlReportPage *self)
{
    const RlTableGrid *numbers = rl_series_page_get_table(self->series_page);
    g_autofree char *text = numbers ? rl_table_grid_write(numbers, &rl_tsv_exporter) : NULL;
    if (text)
        rl_notice_copy_text(self, text, _("Values copied"));
    else if (shows_table(self))
        rl_table_export_copy(self, rl_workspace_get_comparison(self->workspace));
    else
        rl_chart_copy_to_clipboard(self, rl_workspace_get_subject(self->workspace));
}

void rl_report_page_export(RlReportPage *self)
{
    if (shows_table(self))
        rl_table_export_ask(self, rl_workspace_get_comparison(self->workspace), &rl_csv_exporter);
    else
        gtk_window_present(GTK_WINDOW(rl_export_dialog_new(self, self->workspace)));
}

AdwFlap *rl_report_page_get_flap(RlReportPage *self)
{
    return ADW_FLAP(self->flap);
}

void rl_report_page_start_search(RlReportPage *self)
{
    RlView *view = rl_workspace_get_view(self->workspace);
    g_autoptr(GArray) kinds = rl_chart_kinds_list_placed();
    for (guint i = 0;
         i < kinds->len && choose_page(self, rl_view_get_choices(view)->kind) != self->flap; i++)
        g_object_set(view, "kind", g_array_index(kinds, RlKind, i), NULL);
    gtk_stack_set_visible_child(self->stack, self->flap);
    rl_view_bar_focus_search(self->view_bar);
}
