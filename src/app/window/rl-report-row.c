#include "app/window/rl-report-row.h"

#include "analysis/findings/rl-headline.h"
#include "app/chart/rl-tooltip.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"

struct _RlReportRow {
    AdwBin parent_instance;
    /* Both outlive the row. */
    RlWorkspace *workspace;
    GtkListItem *item;

    GtkLabel *name;
    GtkLabel *brief;
};

G_DEFINE_TYPE(RlReportRow, rl_report_row, ADW_TYPE_BIN)

static void show_verdict(RlReportRow *self, RlReport *report, const RlVerdict *verdict)
{
    g_autofree char *brief = rl_headline_brief(verdict);
    g_autofree char *path = g_filename_display_name(rl_report_get_path(report));
    g_autofree char *tooltip = g_strconcat(path, "\n", brief, NULL);
    gtk_label_set_text(self->name, rl_report_get_name(report));
    gtk_label_set_text(self->brief, brief);
    rl_widget_set_tooltip(GTK_WIDGET(self), tooltip);
}

static void on_item_changed(RlReportRow *self)
{
    RlReport *report = gtk_list_item_get_item(self->item);
    if (!report)
        return;
    g_autoptr(RlView) view = rl_workspace_dup_view_for(self->workspace, report);
    g_autoptr(RlVerdict) verdict =
        rl_verdict_new(rl_matching_get(report), rl_view_get_choices(view));
    show_verdict(self, report, verdict);
}

static void on_comparison_changed(RlReportRow *self)
{
    RlComparison *comparison = rl_workspace_get_comparison(self->workspace);
    RlReport *report = rl_comparison_get_report(comparison);
    if (report == gtk_list_item_get_item(self->item))
        show_verdict(self, report, rl_comparison_get_verdict(comparison));
}

static void rl_report_row_class_init(RlReportRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-report-row"));
    gtk_widget_class_bind_template_child(widget_class, RlReportRow, name);
    gtk_widget_class_bind_template_child(widget_class, RlReportRow, brief);
}

static void rl_report_row_init(RlReportRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *rl_report_row_new(RlWorkspace *workspace, GtkListItem *item)
{
    RlReportRow *self = g_object_new(RL_TYPE_REPORT_ROW, NULL);
    self->workspace = workspace;
    self->item = item;
    rl_follow(self, item, "notify::item", on_item_changed);
    rl_follow(self, workspace, "notify::comparison", on_comparison_changed);
    return GTK_WIDGET(self);
}
