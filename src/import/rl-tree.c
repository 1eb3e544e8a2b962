#include "import/rl-tree.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HEAD_BYTES 65536

/* A file with its bytes, or a folder with the names in it. */
typedef struct {
    GBytes *bytes;
    GPtrArray *names;
} Held;

struct _RlTree {
    GRecMutex lock;
    /* From absolute path to Held. None is ever replaced. */
    GHashTable *held;
};

static void free_held(gpointer data)
{
    Held *held = data;
    g_bytes_unref(held->bytes);
    g_ptr_array_unref(held->names);
    g_free(held);
}

RlTree *rl_tree_new(void)
{
    RlTree *self = g_atomic_rc_box_new(RlTree);
    g_rec_mutex_init(&self->lock);
    self->held = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_held);
    return self;
}

RlTree *rl_tree_ref(RlTree *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_tree(gpointer data)
{
    RlTree *self = data;
    g_rec_mutex_clear(&self->lock);
    g_hash_table_unref(self->held);
}

void rl_tree_unref(RlTree *self)
{
    g_atomic_rc_box_release_full(self, clear_tree);
}

static Held *find_held(RlTree *self, const char *path)
{
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&self->lock);
    if (g_hash_table_size(self->held) == 0)
        return NULL;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_hash_table_lookup(self->held, absolute);
}

void rl_tree_hold(RlTree *self, const char *path, GBytes *bytes)
{
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&self->lock);
    if (find_held(self, path))
        return;
    char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    Held *parent = find_held(self, folder);
    if (parent)
        g_ptr_array_add(parent->names, (char *)rl_path_get_name(absolute));
    Held *held = g_new(Held, 1);
    *held = (Held){bytes ? g_bytes_ref(bytes) : NULL, g_ptr_array_new()};
    g_hash_table_insert(self->held, absolute, held);
}

RlEntryKind rl_tree_get_kind(RlTree *self, const char *path)
{
    const Held *held = find_held(self, path);
    if (held)
        return held->bytes ? RL_ENTRY_FILE : RL_ENTRY_FOLDER;
    GStatBuf status;
    if (g_stat(path, &status) == 0)
        return S_ISDIR(status.st_mode) ? RL_ENTRY_FOLDER : RL_ENTRY_FILE;
    return errno == ENOENT || errno == ENOTDIR ? RL_ENTRY_NONE : RL_ENTRY_OUT_OF_REACH;
}

gboolean rl_tree_is_folder(RlTree *self, const char *path)
{
    return rl_tree_get_kind(self, path) == RL_ENTRY_FOLDER;
}

gboolean rl_tree_has(RlTree *self, const char *path, const char *relative)
{
    g_autofree char *whole = g_build_filename(path, relative, NULL);
    return rl_tree_get_kind(self, whole) >= RL_ENTRY_FILE;
}

/* Takes @path, and returns whether to go on. */
typedef gboolean (*VisitFunc)(RlTree *self, char *path, gpointer data);

static gboolean visit_name(RlTree *self, const char *folder, const char *name, VisitFunc visit,
                           gpointer data)
{
    return *name == '.' || g_str_has_suffix(name, "~") ||
           visit(self, g_build_filename(folder, name, NULL), data);
}

/* Whether all of @folder was visited. */
static gboolean visit_folder(RlTree *self, const char *folder, VisitFunc visit, gpointer data,
                             GError **error)
{
    gboolean goes_on = TRUE;
    const Held *held = find_held(self, folder);
    if (held) {
        g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&self->lock);
        for (guint i = 0; goes_on && i < held->names->len; i++)
            goes_on = visit_name(self, folder, held->names->pdata[i], visit, data);
        return goes_on;
    }
    DIR *dir = opendir(folder);
    if (!dir) {
        rl_fail(error, RL_ERROR_INPUT, "%s", g_strerror(errno));
        return rl_error_locate(error, folder, 0);
    }
    for (const struct dirent *entry; goes_on && (entry = readdir(dir));)
        goes_on = visit_name(self, folder, entry->d_name, visit, data);
    closedir(dir);
    return goes_on;
}

static gboolean add_path(RlTree *self, char *path, gpointer paths)
{
    g_ptr_array_add(paths, path);
    return TRUE;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *rl_tree_list(RlTree *self, const char *folder, GError **error)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    visit_folder(self, folder, add_path, paths, error);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static gboolean is_no_other_folder(RlTree *self, char *sibling, gpointer path)
{
    g_autofree char *owned = sibling;
    return g_str_equal(owned, path) || !rl_tree_is_folder(self, owned);
}

gboolean rl_tree_is_only_folder(RlTree *self, const char *path)
{
    g_autofree char *parent = rl_path_dup_parent(path);
    return visit_folder(self, parent, is_no_other_folder, (char *)path, NULL);
}

char *rl_tree_dup_identity(RlTree *self, const char *path)
{
    return find_held(self, path) ? g_canonicalize_filename(path, NULL) : rl_path_dup_identity(path);
}

char *rl_tree_dup_disk_path(RlTree *self, const char *path, GError **error)
{
    if (!find_held(self, path))
        return g_strdup(path);
    rl_fail(error, RL_ERROR_INPUT, _("only a file on disk can be read in this format"));
    rl_error_locate(error, path, 0);
    return NULL;
}

static GInputStream *open_file(RlTree *self, const char *path, gint64 limit, gsize *size,
                               GError **error)
{
    const Held *held = find_held(self, path);
    g_autoptr(GInputStream) stream = NULL;
    if (held && held->bytes) {
        *size = g_bytes_get_size(held->bytes);
        stream = g_memory_input_stream_new_from_bytes(held->bytes);
    } else {
        stream = rl_file_open(path, size, error);
    }
    return stream && rl_file_check_size(path, *size, limit, error) ? g_steal_pointer(&stream)
                                                                   : NULL;
}

GInputStream *rl_tree_open(RlTree *self, const char *path, gint64 limit, GError **error)
{
    gsize size = 0;
    return open_file(self, path, limit, &size, error);
}

char *rl_tree_read_head(RlTree *self, const char *path, gsize *length, GError **error)
{
    gsize size = 0;
    g_autoptr(GInputStream) stream = open_file(self, path, G_MAXINT64, &size, error);
    return stream ? rl_stream_read_bytes(stream, MIN(size, HEAD_BYTES), length ? length : &size,
                                         path, error)
                  : NULL;
}

char *rl_tree_read_text(RlTree *self, const char *path, gint64 limit, GError **error)
{
    gsize size = 0;
    g_autoptr(GInputStream) stream = open_file(self, path, limit, &size, error);
    return stream ? rl_stream_read_text(stream, size, path, error) : NULL;
}
