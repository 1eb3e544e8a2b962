#include "import/code/rl-source-finder.h"

#include "base/rl-error.h"
#include "import/code/rl-code-file.h"

#include <glib/gi18n.h>

#define EXCERPTS ".txt"

struct _RlSourceFinder {
    RlTree *tree;
    GStrv folders;
    /* The paths of the files of each base name; NULL until it is needed. */
    GHashTable *paths;
};

RlSourceFinder *rl_source_finder_new(RlTree *tree, const char *const *folders)
{
    RlSourceFinder *self = g_new(RlSourceFinder, 1);
    *self = (RlSourceFinder){rl_tree_ref(tree), g_strdupv((GStrv)folders)};
    return self;
}

void rl_source_finder_free(RlSourceFinder *self)
{
    g_clear_pointer(&self->paths, g_hash_table_unref);
    g_strfreev(self->folders);
    rl_tree_unref(self->tree);
    g_free(self);
}

static void add_file(RlSourceFinder *self, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_has_suffix(name, EXCERPTS))
        name[strlen(name) - strlen(EXCERPTS)] = '\0';
    GPtrArray *paths = g_hash_table_lookup(self->paths, name);
    if (!paths) {
        paths = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(self->paths, g_steal_pointer(&name), paths);
    }
    g_ptr_array_add(paths, g_strdup(path));
}

/* Shallow entries first, so that the limit costs the deepest. */
static void list_files(RlSourceFinder *self)
{
    self->paths =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    for (char **folder = self->folders; *folder; folder++)
        g_ptr_array_add(queue, g_strdup(*folder));
    for (guint i = 0; i < MIN(queue->len, RL_MAX_SOURCE_ENTRIES) &&
                      !g_cancellable_is_cancelled(g_cancellable_get_current());
         i++) {
        const char *path = queue->pdata[i];
        RlEntryKind kind = rl_tree_get_kind(self->tree, path);
        char *identity = kind == RL_ENTRY_FOLDER ? rl_tree_dup_identity(self->tree, path) : NULL;
        if (kind == RL_ENTRY_FILE)
            add_file(self, path);
        else if (identity && g_hash_table_add(seen, identity) && queue->len < RL_MAX_SOURCE_ENTRIES)
            g_ptr_array_extend_and_steal(queue, rl_tree_list(self->tree, path, NULL));
    }
}

/* How many folders two paths to files of one name have alike, from the end. */
static guint count_alike(const char *path, const char *other)
{
    g_auto(GStrv) a = g_strsplit(path, "/", -1);
    g_auto(GStrv) b = g_strsplit(other, "/", -1);
    guint n_a = g_strv_length(a);
    guint n_b = g_strv_length(b);
    guint count = 0;
    while (count + 2 <= MIN(n_a, n_b) && g_str_equal(a[n_a - count - 2], b[n_b - count - 2]))
        count++;
    return count;
}

gboolean rl_source_finder_read(RlSourceFinder *self, const char *file, guint first, guint last,
                               RlSourceText *into, GError **error)
{
    if (!self->paths)
        list_files(self);
    g_autofree char *name = g_path_get_basename(file);
    const GPtrArray *paths = g_hash_table_lookup(self->paths, name);
    guint most_alike = 0;
    for (guint i = 0; paths && i < paths->len; i++)
        most_alike = MAX(most_alike, count_alike(paths->pdata[i], file));

    g_autoptr(RlSourceText) agreed = rl_source_text_new();
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (count_alike(path, file) < most_alike)
            continue;
        g_autofree char *text = rl_code_file_read(self->tree, path, error);
        if (!text)
            return FALSE;
        g_autoptr(RlSourceText) lines = rl_source_text_new();
        if (g_str_has_suffix(path, EXCERPTS))
            rl_code_parse_excerpts(text, lines);
        else
            rl_code_parse_lines(text, file, first, last, lines);
        if (!rl_source_text_merge(agreed, lines))
            return rl_fail(error, RL_ERROR_INPUT,
                           _("Several different files are named %s: choose the folder of the one "
                             "that was compiled"),
                           name);
    }
    rl_source_text_merge(into, agreed);
    return TRUE;
}
