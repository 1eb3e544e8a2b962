#include "app/dialogs/rl-rename-dialog.h"

#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

struct _RlRenameDialog {
    AdwWindow parent_instance;
    char *old_name;

    GtkEditable *entry;
    GtkWidget *clash_label;
    GtkWidget *rename_button;
};

G_DEFINE_TYPE(RlRenameDialog, rl_rename_dialog, ADW_TYPE_WINDOW)

static RlWindow *get_window(RlRenameDialog *self)
{
    return RL_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

static char *dup_typed(RlRenameDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
}

static void on_typed(RlRenameDialog *self)
{
    RlReport *report = rl_workspace_get_report(rl_window_get_workspace(get_window(self)));
    g_autofree char *name = dup_typed(self);
    int namesake = rl_report_find_build(report, name);
    gboolean clashes = namesake >= 0 && namesake != rl_report_find_build(report, self->old_name);
    gtk_widget_set_visible(self->clash_label, clashes);
    gtk_widget_set_sensitive(self->rename_button, *name && !clashes);
}

static void on_rename_clicked(RlRenameDialog *self)
{
    RlWorkspace *workspace = rl_window_get_workspace(get_window(self));
    g_autofree char *name = dup_typed(self);
    /* A reload may have taken the build away meanwhile. */
    if (!g_str_equal(name, self->old_name) &&
        rl_report_find_build(rl_workspace_get_report(workspace), self->old_name) >= 0) {
        g_autofree char *text = g_strdup_printf(_("%s renamed to %s"), self->old_name, name);
        rl_window_announce_edit(get_window(self), workspace, "build-names", text);
        rl_workspace_rename_build(workspace, self->old_name, name);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static void rl_rename_dialog_finalize(GObject *object)
{
    g_free(RL_RENAME_DIALOG(object)->old_name);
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

void rl_rename_dialog_show(RlWindow *window, const char *build_name)
{
    RlRenameDialog *self = g_object_new(RL_TYPE_RENAME_DIALOG, "transient-for", window, NULL);
    self->old_name = g_strdup(build_name);
    gtk_editable_set_text(self->entry, build_name);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_window_present(GTK_WINDOW(self));
}
