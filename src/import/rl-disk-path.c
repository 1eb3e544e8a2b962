#include "import/rl-disk-path.h"

#include "base/rl-error.h"
#include "import/archive/rl-contents.h"

#include <glib/gstdio.h>

static gboolean copy_file(RlTree *tree, const char *from, const char *to, goffset *room,
                          GError **error)
{
    g_autoptr(GInputStream) input = rl_tree_open(tree, from, *room, error);
    if (!input)
        return FALSE;
    g_autoptr(GFile) file = g_file_new_for_path(to);
    g_autoptr(GFileOutputStream) output = g_file_create(file, G_FILE_CREATE_PRIVATE, NULL, error);
    gssize size = output ? g_output_stream_splice(G_OUTPUT_STREAM(output), input,
                                                  G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, error)
                         : -1;
    *room -= size;
    return size >= 0 || rl_error_locate(error, from, 0);
}

/* A recording that is a folder has only files. */
static gboolean copy_folder(RlDiskPath *self, RlTree *tree, const char *folder, GError **error)
{
    goffset room = RL_MAX_ARCHIVE_KEPT_BYTES;
    g_autoptr(GPtrArray) paths = rl_tree_list(tree, folder, NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (rl_tree_get_kind(tree, paths->pdata[i]) != RL_ENTRY_FILE)
            continue;
        g_autofree char *name = g_path_get_basename(paths->pdata[i]);
        char *copy = g_build_filename(self->path, name, NULL);
        g_ptr_array_add(self->made, copy);
        if (!copy_file(tree, paths->pdata[i], copy, &room, error))
            return FALSE;
    }
    return TRUE;
}

RlDiskPath *rl_tree_dup_disk_path(RlTree *tree, const char *path, GError **error)
{
    g_autoptr(RlDiskPath) self = g_new0(RlDiskPath, 1);
    self->made = g_ptr_array_new_with_free_func(g_free);
    if (rl_tree_is_as_on_disk(tree, path)) {
        self->path = g_strdup(path);
        return g_steal_pointer(&self);
    }
    char *folder = g_dir_make_tmp("runlens-XXXXXX", error);
    if (!folder) {
        rl_error_locate(error, path, 0);
        return NULL;
    }
    g_ptr_array_add(self->made, folder);
    if (rl_tree_is_folder(tree, path)) {
        self->path = g_strdup(folder);
        return copy_folder(self, tree, path, error) ? g_steal_pointer(&self) : NULL;
    }
    goffset room = RL_MAX_ARCHIVE_KEPT_BYTES;
    self->path = g_build_filename(folder, "copy", NULL);
    g_ptr_array_add(self->made, g_strdup(self->path));
    return copy_file(tree, path, self->path, &room, error) ? g_steal_pointer(&self) : NULL;
}

void rl_disk_path_free(RlDiskPath *self)
{
    for (guint i = self->made->len; i-- > 0;)
        g_remove(self->made->pdata[i]);
    g_ptr_array_unref(self->made);
    g_free(self->path);
    g_free(self);
}
