#include "app/dialogs/rl-save-prompts.h"

#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-notices.h"
#include "base/rl-sandbox.h"
#include "review/file/rl-review-file.h"

#include <glib/gi18n.h>

struct _RlSavePrompts {
    GObject parent_instance;
    GtkWindow *window;
    RlDocument *document;
    RlSaver *saver;
    char *conflicting_path;
    gboolean closes_when_saved;
};

G_DEFINE_TYPE(RlSavePrompts, rl_save_prompts, G_TYPE_OBJECT)

static void on_destination_chosen(gpointer owner, const char *const *paths)
{
    RlSavePrompts *self = owner;
    g_autofree char *completed = g_strconcat(paths[0], "." RL_REVIEW_EXTENSION, NULL);
    if (rl_review_is_named(paths[0]))
        rl_saver_save(self->saver, paths[0], RL_SAVE_CHOSEN);
    /* The portal grants the chosen name alone, and would lose a file with any other. */
    else if (rl_is_in_flatpak())
        rl_notice_alert(self->window, _("Could Not Save the Review"),
                        _("The name must end in .runlens."));
    else
        rl_saver_save(self->saver, completed, RL_SAVE_CHECKED);
}

static void ask_for_destination(RlSavePrompts *self)
{
    const char *path = rl_saver_get_destination(self->saver);
    g_autofree char *name = path ? g_filename_display_basename(path)
                                 : rl_document_suggest_name(self->document, RL_REVIEW_EXTENSION);
    rl_file_chooser_ask(self->window, RL_CHOOSE_FILE_TO_WRITE, _("Save Review"), name,
                        on_destination_chosen, self);
}

static void save(RlSavePrompts *self)
{
    const char *path = rl_saver_get_destination(self->saver);
    if (path)
        rl_saver_save(self->saver, path, RL_SAVE_CHECKED);
    else
        ask_for_destination(self);
}

void rl_save_prompts_save(RlSavePrompts *self)
{
    self->closes_when_saved = FALSE;
    save(self);
}

void rl_save_prompts_save_as(RlSavePrompts *self)
{
    self->closes_when_saved = FALSE;
    ask_for_destination(self);
}

static void on_conflict_answered(RlSavePrompts *self, int response)
{
    if (response == GTK_RESPONSE_ACCEPT)
        ask_for_destination(self);
    else if (response == GTK_RESPONSE_REJECT)
        rl_saver_save(self->saver, self->conflicting_path, RL_SAVE_OVERWRITE);
}

static void on_conflict(RlSavePrompts *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(
        _("“%s” holds work that this window does not have. If you replace the file, that work is "
          "lost."),
        name);
    g_free(self->conflicting_path);
    self->conflicting_path = g_strdup(path);
    rl_follow(self,
              rl_notice_ask(self->window, _("The Review Has Changed on Disk"), text, _("_Replace"),
                            _("Save _As…")),
              "response", on_conflict_answered);
}

static void on_close_answered(RlSavePrompts *self, int response)
{
    self->closes_when_saved = response == GTK_RESPONSE_ACCEPT;
    if (response == GTK_RESPONSE_ACCEPT) {
        save(self);
    } else if (response == GTK_RESPONSE_REJECT) {
        rl_document_discard(self->document);
        gtk_window_close(self->window);
    }
}

gboolean rl_save_prompts_allow_closing(RlSavePrompts *self)
{
    /* A save may yet fail, and the user must hear of that. */
    self->closes_when_saved = rl_saver_is_busy(self->saver);
    if (self->closes_when_saved)
        return FALSE;
    if (!rl_document_has_changes(self->document))
        return TRUE;
    rl_follow(self,
              rl_notice_ask(self->window, _("Save the Review?"),
                            _("Slides, build names and merges that are not saved will be lost."),
                            _("_Discard"), _("_Save")),
              "response", on_close_answered);
    return FALSE;
}

static void on_finished(RlSavePrompts *self, gboolean is_written)
{
    if (is_written && self->closes_when_saved)
        gtk_window_close(self->window);
}

static void rl_save_prompts_finalize(GObject *object)
{
    RlSavePrompts *self = RL_SAVE_PROMPTS(object);
    g_free(self->conflicting_path);
    g_object_unref(self->saver);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rl_save_prompts_parent_class)->finalize(object);
}

static void rl_save_prompts_class_init(RlSavePromptsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_save_prompts_finalize;
}

static void rl_save_prompts_init(RlSavePrompts *self)
{
}

RlSavePrompts *rl_save_prompts_new(GtkWindow *window, RlDocument *document, RlSaver *saver)
{
    RlSavePrompts *self = g_object_new(RL_TYPE_SAVE_PROMPTS, NULL);
    self->window = window;
    self->document = g_object_ref(document);
    self->saver = g_object_ref(saver);
    rl_follow(self, saver, "conflict", on_conflict);
    rl_follow(self, saver, "finished", on_finished);
    return self;
}
