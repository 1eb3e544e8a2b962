#include "app/widgets/rl-notices.h"

#include <glib/gi18n.h>

void rl_notice_toast(gpointer widget, const char *text)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    while (window && !gtk_widget_activate_action(GTK_WIDGET(window), "win.toast", "s", text))
        window = gtk_window_get_transient_for(window);
}

/* The answer may close the parent, which GTK would then reach for when the dialog goes. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_widget_hide(GTK_WIDGET(dialog));
    gtk_window_set_transient_for(dialog, NULL);
}

static GtkDialog *new_dialog(gpointer widget, GtkMessageType type, const char *heading,
                             const char *text)
{
    GtkWidget *dialog = gtk_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(widget)), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
        type, type == GTK_MESSAGE_ERROR ? GTK_BUTTONS_CLOSE : GTK_BUTTONS_NONE, "%s", heading);
    g_autofree char *readable = g_utf8_make_valid(text, -1);
    g_object_set(dialog, "secondary-text", readable, NULL);
    g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    g_signal_connect_after(dialog, "response", G_CALLBACK(gtk_window_destroy), NULL);
    return GTK_DIALOG(dialog);
}

void rl_notice_alert(gpointer widget, const char *heading, const char *cause)
{
    gtk_window_present(GTK_WINDOW(new_dialog(widget, GTK_MESSAGE_ERROR, heading, cause)));
}

GtkDialog *rl_notice_ask(gpointer widget, const char *heading, const char *text, const char *losing,
                         const char *keeping)
{
    GtkDialog *dialog = new_dialog(widget, GTK_MESSAGE_QUESTION, heading, text);
    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, losing, GTK_RESPONSE_REJECT),
                             "destructive-action");
    gtk_dialog_add_button(dialog, keeping, GTK_RESPONSE_ACCEPT);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

void rl_notice_copy_text(gpointer widget, const char *text, const char *confirmation)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    rl_notice_toast(widget, confirmation);
}
