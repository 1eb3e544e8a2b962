#include "app/dialogs/rl-rename-dialog.h"

#include "app/widgets/rl-template.h"
#include "model/view/rl-labels.h"

#include <glib/gi18n.h>

struct _RlRenameDialog {
    AdwWindow parent_instance;
    RlWorkspace *workspace;
    RlBuild *build;

    GtkEditable *entry;
    GtkWidget *clash_label;
    GtkWidget *rename_button;
};

G_DEFINE_TYPE(RlRenameDialog, rl_rename_dialog, ADW_TYPE_WINDOW)

static char *dup_typed(RlRenameDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
}

static void on_typed(RlRenameDialog *self)
{
    RlReport *report = rl_workspace_get_report(self->workspace);
    g_autofree char *name = dup_typed(self);
    int namesake =
        rl_labels_find(rl_view_get_choices(rl_workspace_get_view(self->workspace)), report, name);
    gboolean clashes = namesake >= 0 &&
                       namesake != rl_report_find_build_by_id(report, rl_build_get_id(self->build));
    gtk_widget_set_visible(self->clash_label, clashes);
    gtk_widget_set_sensitive(self->rename_button, *name && !clashes);
}

static void on_rename_clicked(RlRenameDialog *self)
{
    RlView *view = rl_workspace_get_view(self->workspace);
    const char *old_name = rl_labels_get(rl_view_get_choices(view), self->build);
    g_autofree char *name = dup_typed(self);
    g_autofree char *text = g_strdup_printf(_("%s renamed to %s"), old_name, name);
    /* A reload may have taken the build away meanwhile. */
    if (!g_str_equal(name, old_name) &&
        rl_labels_set(view, rl_workspace_get_report(self->workspace), rl_build_get_id(self->build),
                      name))
        rl_document_tell_edit(rl_workspace_get_document(self->workspace), text);
    gtk_window_close(GTK_WINDOW(self));
}

static void rl_rename_dialog_finalize(GObject *object)
{
    g_object_unref(RL_RENAME_DIALOG(object)->build);
    g_object_unref(RL_RENAME_DIALOG(object)->workspace);
    G_OBJECT_CLASS(rl_rename_dialog_parent_class)->finalize(object);
}

static void rl_rename_dialog_class_init(RlRenameDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_rename_dialog_finalize;
    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-rename-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlRenameDialog, entry);
    gtk_widget_class_bind_template_child(widget_class, RlRenameDialog, clash_label);
    gtk_widget_class_bind_template_child(widget_class, RlRenameDialog, rename_button);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_rename_clicked);
}

static void rl_rename_dialog_init(RlRenameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void rl_rename_dialog_show(gpointer widget, RlWorkspace *workspace, RlBuild *build)
{
    RlRenameDialog *self =
        g_object_new(RL_TYPE_RENAME_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    self->workspace = g_object_ref(workspace);
    self->build = g_object_ref(build);
    gtk_editable_set_text(
        self->entry, rl_labels_get(rl_view_get_choices(rl_workspace_get_view(workspace)), build));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_window_present(GTK_WINDOW(self));
}
