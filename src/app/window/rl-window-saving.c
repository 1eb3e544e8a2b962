#include "app/dialogs/rl-file-chooser.h"
#include "app/window/rl-window-private.h"
#include "base/rl-sandbox.h"
#include "render/images/rl-export.h"
#include "review/file/rl-review-file.h"

#include <glib/gi18n.h>

char *rl_window_suggest_name(RlWindow *self, const char *extension)
{
    RlCollection *collection = rl_workspace_get_collection(self->workspace);
    gboolean is_alone = rl_collection_get_n_reports(collection) == 1;
    return rl_export_suggest_name(
        is_alone ? rl_report_get_name(rl_collection_get_report(collection, 0)) : "", "review",
        extension);
}

static void on_destination_chosen(gpointer window, GListModel *files)
{
    RlWindow *self = window;
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    /* The portal grants the chosen name alone, and would lose a file with any other. */
    if (rl_is_in_flatpak() && !rl_review_is_named(paths[0])) {
        rl_window_alert(self, _("Could Not Save the Review"), _("The name must end in .runlens."));
        return;
    }
    g_autofree char *path = rl_review_is_named(paths[0])
                                ? g_strdup(paths[0])
                                : g_strconcat(paths[0], "." RL_REVIEW_EXTENSION, NULL);
    rl_document_save(self->document, path);
}

static void ask_for_destination(RlWindow *self)
{
    const char *path = rl_document_get_path(self->document);
    g_autofree char *name = path ? g_filename_display_basename(path)
                                 : rl_window_suggest_name(self, RL_REVIEW_EXTENSION);
    rl_file_chooser_save(self, _("Save Review"), name, on_destination_chosen);
}

static void save(RlWindow *self)
{
    if (rl_document_get_path(self->document))
        rl_document_save(self->document, rl_document_get_path(self->document));
    else
        ask_for_destination(self);
}

void rl_window_save_review(RlWindow *self)
{
    self->closes_when_saved = FALSE;
    save(self);
}

void rl_window_save_review_as(RlWindow *self)
{
    self->closes_when_saved = FALSE;
    ask_for_destination(self);
}

static void on_close_answered(GtkWindow *dialog, int response, RlWindow *self)
{
    gtk_window_destroy(dialog);
    self->closes_when_saved = response == GTK_RESPONSE_ACCEPT;
    if (response == GTK_RESPONSE_ACCEPT) {
        save(self);
    } else if (response == GTK_RESPONSE_REJECT) {
        rl_document_forget_changes(self->document);
        gtk_window_close(GTK_WINDOW(self));
    }
}

void rl_window_ask_before_closing(RlWindow *self)
{
    GtkDialog *dialog = GTK_DIALOG(gtk_message_dialog_new(
        GTK_WINDOW(self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
        GTK_BUTTONS_NONE, "%s", _("Save the Review?")));
    g_object_set(dialog, "secondary-text",
                 _("Slides, build names and merges that are not saved will be lost."), NULL);
    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, _("_Discard"), GTK_RESPONSE_REJECT),
                             "destructive-action");
    gtk_dialog_add_button(dialog, _("_Save"), GTK_RESPONSE_ACCEPT);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    g_signal_connect(dialog, "response", G_CALLBACK(on_close_answered), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Every edit worth saving is one that Undo can take back. */
static void on_undo_changed(RlWindow *self)
{
    if (rl_undo_can_step(self->undo, RL_BACKWARD) || rl_undo_can_step(self->undo, RL_FORWARD))
        rl_document_mark_changed(self->document);
}

static void on_filed(RlWindow *self, const char *path)
{
    rl_recent_add(path);
    if (self->closes_when_saved)
        gtk_window_close(GTK_WINDOW(self));
}

void rl_window_set_up_saving(RlWindow *self)
{
    self->document = rl_document_new(self->workspace, self->deck);
    g_signal_connect_swapped(self->undo, "changed", G_CALLBACK(on_undo_changed), self);
    g_signal_connect_swapped(self->document, "filed", G_CALLBACK(on_filed), self);
    g_signal_connect_swapped(self->document, "told", G_CALLBACK(rl_window_toast), self);
    g_signal_connect_swapped(self->document, "failed", G_CALLBACK(rl_window_alert), self);
}

void rl_window_recover(RlWindow *self, RlRecovery *recovery)
{
    rl_document_recover(self->document, recovery);
}
