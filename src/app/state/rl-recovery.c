#include "app/state/rl-recovery.h"

#include "base/rl-error.h"
#include "review/file/rl-review-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

struct _RlRecovery {
    GMutex mutex;
    char *path;
    /* A file of its own, since saving replaces the copy's. */
    char *lock_path;
    int lock;
    guint serial;
};

static char *dup_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "runlens", "recovery", NULL);
}

static RlRecovery *new_named(const char *name)
{
    g_autofree char *folder = dup_folder();
    RlRecovery *self = g_atomic_rc_box_new0(RlRecovery);
    g_mutex_init(&self->mutex);
    self->path = g_build_filename(folder, name, NULL);
    self->lock_path = g_strconcat(self->path, ".lock", NULL);
    self->lock = -1;
    return self;
}

RlRecovery *rl_recovery_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, "." RL_REVIEW_EXTENSION, NULL);
    return new_named(name);
}

RlRecovery *rl_recovery_ref(RlRecovery *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void unlock(RlRecovery *self)
{
    if (self->lock >= 0)
        close(self->lock);
    self->lock = -1;
}

static void clear(gpointer data)
{
    RlRecovery *self = data;
    unlock(self);
    g_mutex_clear(&self->mutex);
    g_free(self->lock_path);
    g_free(self->path);
}

void rl_recovery_unref(RlRecovery *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

/* Some cluster file systems have no locks; there, nobody holds one. */
static gboolean take_lock(RlRecovery *self)
{
    if (self->lock < 0)
        self->lock = open(self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return self->lock >= 0 && (flock(self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

gboolean rl_recovery_keep(RlRecovery *self, const RlReview *review, guint serial, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    if (serial < self->serial)
        return TRUE;
    self->serial = serial;
    if (!review) {
        g_unlink(self->path);
        g_unlink(self->lock_path);
        unlock(self);
        return TRUE;
    }
    g_autofree char *folder = dup_folder();
    if (g_mkdir_with_parents(folder, 0700) == 0 && take_lock(self))
        return rl_review_save(review, self->path, error);
    rl_fail(error, RL_ERROR_INPUT, "%s", g_strerror(errno));
    return rl_error_locate(error, folder, 0);
}

GPtrArray *rl_recovery_claim_orphans(void)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)rl_recovery_unref);
    g_autofree char *folder = dup_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(RlRecovery) recovery = new_named(name);
        if (rl_review_is_named(name) && take_lock(recovery))
            g_ptr_array_add(orphans, g_steal_pointer(&recovery));
    }
    return orphans;
}

const char *rl_recovery_get_path(RlRecovery *self)
{
    return self->path;
}
