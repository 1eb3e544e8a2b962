#include "import/archive/rl-archive.h"

#include "base/rl-error.h"
#include "base/rl-packed-paths.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define N_REMEMBERED 16

/* The outcome of one pass: either is set. */
typedef struct {
    RlContents *contents;
    GError *error;
} Reading;

struct _RlArchive {
    char *path;
    /* Changes with the file. */
    char *stamp;
    GMutex lock;
    RlUsage usage;
    /* From the RlMember that is an archive, or NULL for the file itself, to its Reading. */
    GHashTable *readings;
};

static void free_reading(gpointer data)
{
    Reading *reading = data;
    g_clear_pointer(&reading->contents, rl_contents_free);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void clear_archive(gpointer data)
{
    RlArchive *self = data;
    g_hash_table_unref(self->readings);
    g_mutex_clear(&self->lock);
    g_free(self->stamp);
    g_free(self->path);
}

void rl_archive_unref(RlArchive *self)
{
    g_atomic_rc_box_release_full(self, clear_archive);
}

/* The latest first. */
static GQueue remembered;
static GMutex remembered_lock;

static RlArchive *recall(const char *path)
{
    for (GList *link = remembered.head; link; link = link->next) {
        RlArchive *archive = link->data;
        if (g_str_equal(archive->path, path)) {
            g_queue_delete_link(&remembered, link);
            return archive;
        }
    }
    return NULL;
}

static void forget(RlArchive *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&remembered_lock);
    if (g_queue_remove(&remembered, self))
        rl_archive_unref(self);
}

RlArchive *rl_archive_get(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    g_autofree char *stamp =
        g_strdup_printf("%lu %lu %ld.%ld", (gulong)status.st_ino, (gulong)status.st_size,
                        (long)status.st_ctim.tv_sec, (long)status.st_ctim.tv_nsec);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&remembered_lock);
    RlArchive *self = recall(path);
    if (self && !g_str_equal(self->stamp, stamp))
        g_clear_pointer(&self, rl_archive_unref);
    if (!self) {
        self = g_atomic_rc_box_new0(RlArchive);
        self->path = g_strdup(path);
        self->stamp = g_steal_pointer(&stamp);
        self->readings = g_hash_table_new_full(NULL, NULL, NULL, free_reading);
        g_mutex_init(&self->lock);
    }
    g_queue_push_head(&remembered, self);
    if (remembered.length > N_REMEMBERED)
        rl_archive_unref(g_queue_pop_tail(&remembered));
    return g_atomic_rc_box_acquire(self);
}

static Reading *make_reading(RlArchive *self, const RlPlace *place, const char *name)
{
    Reading *reading = g_new0(Reading, 1);
    g_auto(RlStretch) packed = {0};
    if (place->member)
        packed = (RlStretch){rl_store_ref(place->contents->store), place->member->offset,
                             place->member->size};
    else if (!rl_stretch_init_file(&packed, self->path, &reading->error))
        return reading;
    reading->contents = rl_contents_read(&packed, &self->usage, &reading->error);
    if (!reading->contents)
        rl_error_locate(&reading->error, name, 0);
    return reading;
}

/* Moves @place from an archive, called @name, to its top folder. */
static gboolean enter(RlArchive *self, RlPlace *place, const char *name, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    Reading *reading = g_hash_table_lookup(self->readings, place->member);
    if (!reading) {
        RlUsage before = self->usage;
        reading = make_reading(self, place, name);
        if (reading->error &&
            g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error)) {
            self->usage = before;
            free_reading(reading);
            return FALSE;
        }
        g_hash_table_insert(self->readings, (gpointer)place->member, reading);
        /* A full disk may not be so the next time. */
        if (reading->error && !place->member)
            forget(self);
    }
    if (reading->error) {
        g_propagate_error(error, g_error_copy(reading->error));
        return FALSE;
    }
    *place = (RlPlace){reading->contents, reading->contents->all->pdata[0]};
    return TRUE;
}

/* The member that the start of @path leads to: an archive, or else what all of it names. */
static const char *walk(RlPlace *place, const char *path)
{
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        g_autofree char *start = g_strndup(path, end - path);
        if (*end && !rl_path_is_archive(start))
            continue;
        place->member = rl_contents_find(place->contents, start);
        if (!place->member || !place->member->children)
            return end;
    }
    return path + strlen(path);
}

gboolean rl_archive_find(RlArchive *self, const char *path, gboolean enters, RlPlace *place,
                         GError **error)
{
    *place = (RlPlace){NULL};
    const char *rest = path;
    for (guint depth = 1;; depth++) {
        g_autofree char *name = g_strdup_printf("%s%.*s", self->path, (int)(rest - path), path);
        if (depth > 1 && (!place->member || place->member->children || !rl_path_is_archive(name) ||
                          (!*rest && !enters)))
            return TRUE;
        if (depth > RL_MAX_ARCHIVE_DEPTH) {
            rl_fail(error, RL_ERROR_LIMIT,
                    _("archives lie %u deep in one another; the limit is %u"), depth,
                    RL_MAX_ARCHIVE_DEPTH);
            return rl_error_locate(error, name, 0);
        }
        if (!enter(self, place, name, error))
            return FALSE;
        rest = walk(place, rest);
    }
}
