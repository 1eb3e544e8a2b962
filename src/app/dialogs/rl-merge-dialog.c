#include "app/dialogs/rl-merge-dialog.h"

#include "analysis/rows/rl-correct.h"
#include "app/state/rl-background.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

#define MOST_LISTED 60

struct _RlMergeDialog {
    AdwWindow parent_instance;
    RlWorkspace *workspace;
    RlComparison *comparison;
    const RlRow *row;
    /* Every function of the report, once they are grouped. */
    RlRows *functions;

    AdwWindowTitle *heading;
    GtkEditable *search_entry;
    GtkListBox *list;
};

G_DEFINE_TYPE(RlMergeDialog, rl_merge_dialog, ADW_TYPE_WINDOW)

static char *describe_times(RlMergeDialog *self, const RlRow *row)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(self->comparison);
    GString *text = g_string_new(row->module->name);
    for (guint build = 0; build < verdict->n_builds; build++) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("%s: %s"), verdict->standings[build].name,
                               isnan(row->times[build])
                                   ? _("absent")
                                   : rl_verdict_format(verdict, row->times[build]).text);
    }
    return g_string_free(text, FALSE);
}

static GtkWidget *make_row(RlMergeDialog *self, const RlRow *function)
{
    g_autofree char *label = rl_row_dup_label(function);
    g_autofree char *times = describe_times(self, function);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(box, rl_label_new(label, NULL));
    gtk_box_append(box, rl_label_new(times, "dim-label"));
    GObject *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(row, "function", (RlRow *)function);
    return GTK_WIDGET(row);
}

static void list_matches(RlMergeDialog *self)
{
    const char *wanted = gtk_editable_get_text(self->search_entry);
    guint n_listed = 0;
    rl_list_box_clear(self->list);
    for (guint i = 0; self->functions && i < self->functions->n_rows && n_listed < MOST_LISTED;
         i++) {
        const RlRow *function = &self->functions->rows[i];
        gboolean is_itself = self->row->kind == RL_ROW_FUNCTION && function->id == self->row->id;
        if (!is_itself && strcasestr(function->name, wanted)) {
            gtk_list_box_append(self->list, make_row(self, function));
            n_listed++;
        }
    }
}

static void on_row_activated(RlMergeDialog *self, GObject *row)
{
    const RlRow *into = g_object_get_data(row, "function");
    g_autofree char *key = rl_row_dup_key(into);
    rl_correct_merge(rl_workspace_get_view(self->workspace), self->comparison, self->row, into);
    rl_document_tell_edit(rl_workspace_get_document(self->workspace), _("Rows merged"));
    rl_workspace_select(self->workspace, key, "");
    gtk_window_close(GTK_WINDOW(self));
}

static void on_search_activated(RlMergeDialog *self)
{
    GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->list, 0);
    if (first)
        on_row_activated(self, G_OBJECT(first));
}

static gpointer group_functions(gpointer comparison, GError **error)
{
    RlScope scope = rl_verdict_get_scope(rl_comparison_get_verdict(comparison),
                                         rl_comparison_get_verdict(comparison)->time_metric);
    return rl_rows_new(&scope, RL_GROUPING_FUNCTION, NULL);
}

static void on_grouped(gpointer owner, gpointer functions, const GError *error)
{
    RlMergeDialog *self = owner;
    self->functions = functions;
    list_matches(self);
}

static void rl_merge_dialog_dispose(GObject *object)
{
    RlMergeDialog *self = RL_MERGE_DIALOG(object);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->functions, rl_rows_unref);
    g_clear_object(&self->comparison);
    G_OBJECT_CLASS(rl_merge_dialog_parent_class)->dispose(object);
}

static void rl_merge_dialog_class_init(RlMergeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_merge_dialog_dispose;

    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-merge-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlMergeDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, RlMergeDialog, search_entry);
    gtk_widget_class_bind_template_child(widget_class, RlMergeDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, list_matches);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
}

static void rl_merge_dialog_init(RlMergeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void rl_merge_dialog_show(gpointer widget, RlWorkspace *workspace, RlComparison *comparison,
                          const RlRow *row)
{
    static const RlJob job = {group_functions, on_grouped, g_object_unref,
                              (GDestroyNotify)rl_rows_unref, .gives_result = TRUE};
    RlMergeDialog *self =
        g_object_new(RL_TYPE_MERGE_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    g_autofree char *label = rl_row_dup_label(row);
    self->comparison = g_object_ref(comparison);
    self->workspace = g_object_ref(workspace);
    self->row = row;
    adw_window_title_set_subtitle(self->heading, label);
    rl_background_run(&job, g_object_ref(comparison), self, rl_background_lifetime(self));
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search_entry));
}
