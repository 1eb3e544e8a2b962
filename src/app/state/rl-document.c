#include "app/state/rl-document.h"

#include "app/state/rl-background.h"
#include "review/file/rl-review-file.h"
#include "review/reload/rl-reload.h"

#include <glib/gi18n.h>

#define KEEP_AFTER_MS 1000

struct _RlDocument {
    GObject parent_instance;
    RlWorkspace *workspace;
    RlDeck *deck;
    char *path;
    char *saving_path;
    /* Counts changes; the work is saved when the two agree. */
    guint n_changes;
    guint n_changes_saved;
    RlRecovery *recovery;
    guint n_keeps;
    guint keep_timeout;
    gboolean warned_of_keeping;
    GCancellable *lifetime;
};

G_DEFINE_TYPE(RlDocument, rl_document, G_TYPE_OBJECT)

typedef struct {
    RlReview *review;
    char *path;
    RlRecovery *recovery;
    guint serial;
    GString *problems;
} Transfer;

static void transfer_free(gpointer data)
{
    g_autofree Transfer *transfer = data;
    g_clear_pointer(&transfer->review, rl_review_unref);
    g_clear_pointer(&transfer->recovery, rl_recovery_unref);
    g_string_free(transfer->problems, TRUE);
    g_free(transfer->path);
}

/* Takes what @transfer holds. */
static void start(RlDocument *self, const RlJob *job, Transfer transfer)
{
    transfer.problems = g_string_new(NULL);
    rl_background_run(job, g_memdup2(&transfer, sizeof transfer), self, self->lifetime);
}

static void fail(RlDocument *self, const char *heading, const char *cause)
{
    g_signal_emit_by_name(self, "failed", heading, cause);
}

static gpointer keep(gpointer input, GError **error)
{
    Transfer *transfer = input;
    rl_recovery_keep(transfer->recovery, transfer->review, transfer->serial, error);
    return NULL;
}

static void on_kept(gpointer owner, gpointer result, const GError *error)
{
    RlDocument *self = owner;
    if (!error || self->warned_of_keeping)
        return;
    self->warned_of_keeping = TRUE;
    fail(self, _("Unsaved Work Would Not Survive a Crash"), error->message);
}

static gboolean update_copy(gpointer data)
{
    static const RlJob job = {keep, on_kept, transfer_free, .must_finish = TRUE};
    RlDocument *self = data;
    g_clear_handle_id(&self->keep_timeout, g_source_remove);
    start(self, &job,
          (Transfer){rl_document_has_changes(self) ? rl_deck_dup_review(self->deck) : NULL, NULL,
                     rl_recovery_ref(self->recovery), ++self->n_keeps});
    return G_SOURCE_REMOVE;
}

void rl_document_mark_changed(RlDocument *self)
{
    self->n_changes++;
    if (self->keep_timeout == 0)
        self->keep_timeout = g_timeout_add(KEEP_AFTER_MS, update_copy, self);
    g_signal_emit_by_name(self, "changed");
}

static void set_saved(RlDocument *self, guint n_changes)
{
    gboolean had_changes = rl_document_has_changes(self);
    self->n_changes_saved = n_changes;
    if (had_changes)
        update_copy(self);
    g_signal_emit_by_name(self, "changed");
}

void rl_document_forget_changes(RlDocument *self)
{
    set_saved(self, self->n_changes);
}

static void set_path(RlDocument *self, const char *path)
{
    g_autofree char *old = self->path;
    self->path = g_strdup(path);
    g_signal_emit_by_name(self, "changed");
}

static void on_other_results_opened(RlDocument *self)
{
    set_path(self, NULL);
    rl_document_forget_changes(self);
}

static void show_review(RlDocument *self, const RlReview *review)
{
    rl_workspace_open_review(self->workspace, review);
    if (review->slides->len > 0)
        g_object_set(self->deck, "slides", review->slides, NULL);
}

static gpointer load(gpointer input, GError **error)
{
    Transfer *transfer = input;
    transfer->review = rl_review_load(transfer->path, error);
    return transfer;
}

static void on_loaded(gpointer owner, gpointer result, const GError *error)
{
    RlDocument *self = owner;
    Transfer *transfer = result;
    if (error) {
        fail(self, _("Could Not Open the Review"), error->message);
        return;
    }
    show_review(self, transfer->review);
    if (transfer->recovery) {
        rl_recovery_unref(self->recovery);
        self->recovery = g_steal_pointer(&transfer->recovery);
        rl_document_mark_changed(self);
        g_signal_emit_by_name(self, "told", _("Recovered a review that was not saved"));
    } else {
        set_path(self, transfer->path);
        g_signal_emit_by_name(self, "filed", self->path);
    }
}

static const RlJob load_job = {load, on_loaded, transfer_free};

void rl_document_open(RlDocument *self, const char *path)
{
    start(self, &load_job, (Transfer){NULL, g_strdup(path)});
}

void rl_document_recover(RlDocument *self, RlRecovery *recovery)
{
    start(self, &load_job,
          (Transfer){NULL, g_strdup(rl_recovery_get_path(recovery)), rl_recovery_ref(recovery)});
}

static gpointer save(gpointer input, GError **error)
{
    Transfer *transfer = input;
    rl_review_save(transfer->review, transfer->path, error);
    return transfer;
}

static void on_saved(gpointer owner, gpointer result, const GError *error)
{
    RlDocument *self = owner;
    Transfer *transfer = result;
    if (error) {
        fail(self, _("Could Not Save the Review"), error->message);
        return;
    }
    set_path(self, transfer->path);
    set_saved(self, transfer->serial);
    g_signal_emit_by_name(self, "told", _("Review saved"));
    g_signal_emit_by_name(self, "filed", self->path);
}

static void save_prepared(gpointer owner)
{
    static const RlJob job = {save, on_saved, transfer_free, .must_finish = TRUE};
    RlDocument *self = owner;
    start(self, &job,
          (Transfer){rl_deck_dup_review(self->deck), g_strdup(self->saving_path), NULL,
                     self->n_changes});
}

void rl_document_save(RlDocument *self, const char *path)
{
    g_free(self->saving_path);
    self->saving_path = g_strdup(path);
    rl_deck_prepare(self->deck, save_prepared, self);
}

static gpointer refresh(gpointer input, GError **error)
{
    Transfer *transfer = input;
    g_autoptr(RlReview) old = transfer->review;
    g_autoptr(RlReload) reload = rl_reload_run(old, RL_RELOAD_TRUSTS_SHRUNK, NULL, NULL);
    transfer->review = rl_review_ref(reload->review);
    for (guint i = 0; i < rl_collection_get_n_problems(reload->collection); i++)
        g_string_append_printf(transfer->problems, "%s\n",
                               rl_collection_get_problem(reload->collection, i)->message);
    return transfer;
}

static void on_refreshed(gpointer owner, gpointer result, const GError *error)
{
    RlDocument *self = owner;
    Transfer *transfer = result;
    if (transfer->serial != self->n_changes) {
        rl_document_refresh(self);
        return;
    }
    g_autofree char *path = g_strdup(self->path);
    show_review(self, transfer->review);
    set_path(self, path);
    rl_document_mark_changed(self);
    if (transfer->problems->len > 0)
        fail(self, _("Some Reports Keep Their Saved Results"), transfer->problems->str);
    else
        g_signal_emit_by_name(self, "told", _("Results reloaded"));
}

void rl_document_refresh(RlDocument *self)
{
    static const RlJob job = {refresh, on_refreshed, transfer_free};
    start(self, &job, (Transfer){rl_deck_dup_review(self->deck), .serial = self->n_changes});
}

static void rl_document_finalize(GObject *object)
{
    RlDocument *self = RL_DOCUMENT(object);
    rl_background_cancel(&self->lifetime);
    g_clear_handle_id(&self->keep_timeout, g_source_remove);
    rl_recovery_unref(self->recovery);
    g_object_unref(self->deck);
    g_object_unref(self->workspace);
    g_free(self->saving_path);
    g_free(self->path);
    G_OBJECT_CLASS(rl_document_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_strings)
{
    g_signal_newv(name, RL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                  n_strings, (GType[]){G_TYPE_STRING, G_TYPE_STRING});
}

static void rl_document_class_init(RlDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_document_finalize;
    add_signal("changed", 0);
    add_signal("filed", 1);
    add_signal("told", 1);
    add_signal("failed", 2);
}

static void rl_document_init(RlDocument *self)
{
    self->recovery = rl_recovery_new();
    self->lifetime = g_cancellable_new();
}

RlDocument *rl_document_new(RlWorkspace *workspace, RlDeck *deck)
{
    RlDocument *self = g_object_new(RL_TYPE_DOCUMENT, NULL);
    self->workspace = g_object_ref(workspace);
    self->deck = g_object_ref(deck);
    g_signal_connect_object(workspace, "opened", G_CALLBACK(on_other_results_opened), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const char *rl_document_get_path(RlDocument *self)
{
    return self->path;
}

gboolean rl_document_has_changes(RlDocument *self)
{
    return self->n_changes != self->n_changes_saved;
}
