#include "app/state/rl-keeper.h"

#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"

#include <glib/gi18n.h>

struct _RlKeeper {
    GObject parent_instance;
    RlDocument *document;
    RlRecovery *recovery;
    guint delay_ms;
    guint timeout;
    gboolean has_copy;
    guint n_updates;
    gboolean has_warned;
};

G_DEFINE_TYPE(RlKeeper, rl_keeper, G_TYPE_OBJECT)

typedef struct {
    RlRecovery *recovery;
    RlReview *review;
    guint serial;
} Copy;

static void copy_free(gpointer data)
{
    g_autofree Copy *copy = data;
    g_clear_pointer(&copy->review, rl_review_unref);
    rl_recovery_unref(copy->recovery);
}

static gpointer keep(gpointer input, GError **error)
{
    Copy *copy = input;
    rl_recovery_keep(copy->recovery, copy->review, copy->serial, error);
    return NULL;
}

static void on_kept(gpointer owner, gpointer result, const GError *error)
{
    RlKeeper *self = owner;
    if (error && !self->has_warned)
        rl_document_fail(self->document, _("Unsaved Work Would Not Survive a Crash"),
                         error->message);
    self->has_warned |= error != NULL;
}

static gboolean update_copy(gpointer data)
{
    static const RlJob job = {keep, on_kept, copy_free, .must_finish = TRUE};
    RlKeeper *self = data;
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->has_copy = rl_document_has_changes(self->document);
    Copy copy = {rl_recovery_ref(self->recovery),
                 self->has_copy ? rl_document_dup_review(self->document) : NULL, ++self->n_updates};
    rl_background_run(&job, g_memdup2(&copy, sizeof copy), self, rl_background_lifetime(self));
    return G_SOURCE_REMOVE;
}

static void on_changed(RlKeeper *self)
{
    if (!rl_document_has_changes(self->document)) {
        if (self->has_copy || self->timeout != 0)
            update_copy(self);
    } else if (self->timeout == 0) {
        self->timeout = g_timeout_add(self->delay_ms, update_copy, self);
    }
}

static void adopt(RlKeeper *self, RlRecovery *recovery)
{
    rl_recovery_unref(self->recovery);
    self->recovery = rl_recovery_ref(recovery);
    self->has_copy = TRUE;
}

static void rl_keeper_dispose(GObject *object)
{
    RlKeeper *self = RL_KEEPER(object);
    if (self->timeout != 0)
        update_copy(self);
    g_clear_pointer(&self->recovery, rl_recovery_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(rl_keeper_parent_class)->dispose(object);
}

static void rl_keeper_class_init(RlKeeperClass *class)
{
    G_OBJECT_CLASS(class)->dispose = rl_keeper_dispose;
}

static void rl_keeper_init(RlKeeper *self)
{
    self->recovery = rl_recovery_new();
}

RlKeeper *rl_keeper_new(RlDocument *document, RlOpener *opener, guint delay_ms)
{
    RlKeeper *self = g_object_new(RL_TYPE_KEEPER, NULL);
    self->document = g_object_ref(document);
    self->delay_ms = delay_ms;
    rl_follow(self, document, "changed", on_changed);
    rl_follow(self, opener, "recovered", adopt);
    return self;
}
