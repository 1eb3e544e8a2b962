#include "app/state/rl-saver.h"

#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"
#include "review/deck/rl-story.h"
#include "review/file/rl-review-file.h"

#include <glib/gi18n.h>

/* No file's contents have it. */
#define NO_ETAG "none"

struct _RlSaver {
    GObject parent_instance;
    RlDocument *document;
    char *path;
    /* From each path that this generation has read or written to the etag that it had then. */
    GHashTable *etags;
    /* Of Save. The first is being written. */
    GQueue saves;
};

G_DEFINE_TYPE(RlSaver, rl_saver, G_TYPE_OBJECT)

typedef struct {
    RlSaver *saver;
    RlReview *review;
    guint revision;
    gboolean needs_slides;
    char *path;
    RlSaveMode mode;
    GCancellable *generation;
    GHashTable *etags;
    char *expected_etag;
    char *etag;
} Save;

static void save_free(gpointer data)
{
    g_autofree Save *save = data;
    rl_review_unref(save->review);
    g_free(save->path);
    g_object_unref(save->generation);
    g_hash_table_unref(save->etags);
    g_free(save->expected_etag);
    g_free(save->etag);
    g_object_unref(save->saver);
}

static void attach(RlSaver *self, const char *path, const char *etag)
{
    g_free(self->path);
    self->path = g_canonicalize_filename(path, NULL);
    g_hash_table_insert(self->etags, g_strdup(self->path), g_strdup(etag));
    g_signal_emit_by_name(self, "filed", self->path);
}

static void detach(RlSaver *self)
{
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->etags, g_hash_table_unref);
    self->etags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static gpointer write_review(gpointer input, GError **error)
{
    Save *save = input;
    if (save->needs_slides) {
        g_ptr_array_set_size(save->review->slides, 0);
        g_ptr_array_extend_and_steal(save->review->slides, rl_story_tell(save->review, NULL));
    }
    /* Or two windows could each find the file unchanged, and both replace it. */
    static GMutex writing;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writing);
    rl_review_save_tagged(save->review, save->path, save->expected_etag, &save->etag, error);
    return save;
}

static void start_next(RlSaver *self);

static void report_failure(RlSaver *self, const Save *save, const GError *error)
{
    const Save *next = g_queue_peek_head(&self->saves);
    if (next && next->generation == save->generation && g_str_equal(next->path, save->path))
        return;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
        !g_cancellable_is_cancelled(save->generation))
        g_signal_emit_by_name(self, "conflict", save->path);
    else
        rl_document_fail(self->document, _("Could Not Save the Review"), error->message);
}

static void on_written(gpointer owner, gpointer result, const GError *error)
{
    RlSaver *self = owner;
    Save *save = g_queue_pop_head(&self->saves);
    if (!error)
        g_hash_table_insert(save->etags, g_strdup(save->path), g_strdup(save->etag));
    if (rl_saver_is_busy(self))
        start_next(self);

    if (error) {
        report_failure(self, save, error);
    } else if (!g_cancellable_is_cancelled(save->generation)) {
        attach(self, save->path, save->etag);
        rl_document_mark_saved(self->document, save->revision);
        rl_document_tell(self->document, _("Review saved"));
    }
    if (!rl_saver_is_busy(self))
        g_signal_emit_by_name(self, "finished", error == NULL);
}

static void start_next(RlSaver *self)
{
    static const RlJob job = {write_review, on_written, save_free, .must_finish = TRUE};
    Save *save = g_queue_peek_head(&self->saves);
    const char *known = g_hash_table_lookup(save->etags, save->path);
    if (save->mode != RL_SAVE_OVERWRITE)
        save->expected_etag = g_strdup(known || save->mode == RL_SAVE_CHOSEN ? known : NO_ETAG);
    rl_background_run(&job, save, self, NULL);
}

void rl_saver_save(RlSaver *self, const char *path, RlSaveMode mode)
{
    Save save = {
        .saver = g_object_ref(self),
        .review = rl_document_dup_review(self->document),
        .revision = rl_document_get_revision(self->document),
        .needs_slides = !rl_document_has_own_slides(self->document),
        .path = g_canonicalize_filename(path, NULL),
        .mode = mode,
        .generation = g_object_ref(rl_document_get_generation(self->document)),
        .etags = g_hash_table_ref(self->etags),
    };
    g_queue_push_tail(&self->saves, g_memdup2(&save, sizeof save));
    if (self->saves.length == 1)
        start_next(self);
}

gboolean rl_saver_is_busy(RlSaver *self)
{
    return self->saves.length > 0;
}

const char *rl_saver_get_path(RlSaver *self)
{
    return self->path;
}

const char *rl_saver_get_destination(RlSaver *self)
{
    const Save *last = g_queue_peek_tail(&self->saves);
    return last && !g_cancellable_is_cancelled(last->generation) ? last->path : self->path;
}

static void rl_saver_finalize(GObject *object)
{
    RlSaver *self = RL_SAVER(object);
    g_hash_table_unref(self->etags);
    g_free(self->path);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rl_saver_parent_class)->finalize(object);
}

static void rl_saver_class_init(RlSaverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_saver_finalize;
    rl_signal_add(class, "filed", G_TYPE_STRING, 0);
    rl_signal_add(class, "conflict", G_TYPE_STRING, 0);
    rl_signal_add(class, "finished", G_TYPE_BOOLEAN, 0);
}

static void rl_saver_init(RlSaver *self)
{
    detach(self);
}

RlSaver *rl_saver_new(RlDocument *document, RlOpener *opener)
{
    RlSaver *self = g_object_new(RL_TYPE_SAVER, NULL);
    self->document = g_object_ref(document);
    rl_follow(self, document, "replaced", detach);
    rl_follow(self, opener, "review-opened", attach);
    return self;
}
