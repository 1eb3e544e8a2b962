#include "app/dialogs/rl-problems-dialog.h"

#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

struct _RlProblemsDialog {
    AdwWindow parent_instance;
    GtkStringList *messages;
};

G_DEFINE_TYPE(RlProblemsDialog, rl_problems_dialog, ADW_TYPE_WINDOW)

static void on_row_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "can-focus", FALSE, NULL);
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, label);
}

static void on_row_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void rl_problems_dialog_class_init(RlProblemsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-problems-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlProblemsDialog, messages);
    gtk_widget_class_bind_template_callback(widget_class, on_row_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_row_bind);
}

static void rl_problems_dialog_init(RlProblemsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *rl_problems_dialog_show(GtkWindow *parent, RlCollection *collection)
{
    const char *title =
        rl_collection_get_n_reports(collection) > 0 ? _("Inputs Not Read") : _("Nothing to Open");
    RlProblemsDialog *self =
        g_object_new(RL_TYPE_PROBLEMS_DIALOG, "transient-for", parent, "title", title, NULL);
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++)
        gtk_string_list_take(
            self->messages,
            g_utf8_make_valid(rl_collection_get_problem(collection, i)->message, -1));
    gtk_window_present(GTK_WINDOW(self));
    return GTK_WINDOW(self);
}
