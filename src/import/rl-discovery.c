#include "import/rl-discovery.h"

#include "model/rl-build-names.h"
#include "model/rl-error.h"
#include "model/rl-limits.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
    GPtrArray *finds;
    /* Folders by inode, so that links do not loop. */
    GHashTable *visited;
    GCancellable *cancellable;
} Walk;

static void find_free(RlFind *find)
{
    g_free(find->path);
    g_free(find->name);
    g_clear_error(&find->problem);
    g_free(find);
}

static RlFind *add_find(GPtrArray *finds, const char *path)
{
    RlFind *find = g_new0(RlFind, 1);
    find->path = g_strdup(path);
    g_ptr_array_add(finds, find);
    return find;
}

static void add_problem(Walk *walk, const char *path, const char *cause)
{
    RlFind *find = add_find(walk->finds, path);
    rl_fail(&find->problem, RL_ERROR_INPUT, "%s", cause);
    rl_error_locate(&find->problem, path, 0);
}

/* A path that leads nowhere is always new. */
static gboolean visit_once(GHashTable *visited, const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) != 0 ||
           g_hash_table_add(
               visited, g_strdup_printf("%lu:%lu", (gulong)status.st_dev, (gulong)status.st_ino));
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') && dot > path && dot[-1] != '/' ? dot : "";
}

/* A folder holds notes and scripts too. A file that no reader knows is a problem only when it is
 * named like a sibling that is a report. */
static void keep_likely_reports(Walk *walk, GPtrArray *files)
{
    g_autoptr(GHashTable) extensions = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        RlFind *find = files->pdata[i];
        if (find->reader)
            g_hash_table_add(extensions, (char *)extension_of(find->path));
    }
    for (guint i = 0; i < files->len; i++) {
        RlFind *find = files->pdata[i];
        g_autofree char *name = g_path_get_basename(find->path);
        gboolean is_readme = g_ascii_strncasecmp(name, "README", strlen("README")) == 0;
        if (find->reader ||
            (!is_readme && g_hash_table_contains(extensions, extension_of(find->path))))
            g_ptr_array_add(walk->finds, find);
        else
            find_free(find);
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_folder(Walk *walk, const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    DIR *dir = opendir(folder);
    if (!dir) {
        add_problem(walk, folder, g_strerror(errno));
        return paths;
    }
    for (const struct dirent *entry; (entry = readdir(dir));) {
        if (entry->d_name[0] != '.' && !g_str_has_suffix(entry->d_name, "~"))
            g_ptr_array_add(paths, g_build_filename(folder, entry->d_name, NULL));
    }
    closedir(dir);
    g_ptr_array_sort(paths, compare_names);
    return paths;
}

static void add_file(GPtrArray *finds, const char *path)
{
    RlFind *find = add_find(finds, path);
    find->reader = rl_reader_find(path, &find->problem);
}

static void walk_folder(Walk *walk, const char *folder, guint depth)
{
    if (!visit_once(walk->visited, folder))
        return;
    if (depth > RL_MAX_FOLDER_DEPTH) {
        g_autofree char *cause = g_strdup_printf(_("the folder is %u levels deep; the limit is %u"),
                                                 depth, RL_MAX_FOLDER_DEPTH);
        add_problem(walk, folder, cause);
        return;
    }
    g_autoptr(GPtrArray) paths = list_folder(walk, folder);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled(walk->cancellable); i++) {
        if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            g_ptr_array_add(folders, paths->pdata[i]);
        else
            add_file(files, paths->pdata[i]);
    }
    keep_likely_reports(walk, files);
    for (guint i = 0; i < folders->len; i++)
        walk_folder(walk, folders->pdata[i], depth + 1);
}

static void walk_path(Walk *walk, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        add_file(walk->finds, path);
        return;
    }
    guint n_before = walk->finds->len;
    g_hash_table_remove_all(walk->visited);
    walk_folder(walk, path, 0);
    if (walk->finds->len == n_before)
        add_problem(walk, path, _("no reports are in this folder"));
}

/* Links and overlapping paths reach one file several times. */
static void drop_repeats(GPtrArray *finds)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gsize n_found = 0;
    g_autofree RlFind **found = (RlFind **)g_ptr_array_steal(finds, &n_found);
    for (gsize i = 0; i < n_found; i++) {
        if (visit_once(visited, found[i]->path))
            g_ptr_array_add(finds, found[i]);
        else
            find_free(found[i]);
    }
}

/* A report is named after its file, and after its folders only where files share a name. */
static void name_finds(GPtrArray *finds)
{
    g_autoptr(GHashTable) by_stem =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < finds->len; i++) {
        RlFind *find = finds->pdata[i];
        if (!find->reader)
            continue;
        find->name = g_filename_display_basename(find->path);
        find->name[strlen(find->name) - strlen(extension_of(find->name))] = '\0';
        if (!g_hash_table_contains(by_stem, find->name))
            g_hash_table_insert(by_stem, g_strdup(find->name), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_stem, find->name), find);
    }
    g_autoptr(GList) groups = g_hash_table_get_values(by_stem);
    for (GList *group = groups; group; group = group->next) {
        GPtrArray *namesakes = group->data;
        if (namesakes->len == 1)
            continue;
        g_auto(GStrv) paths = g_new0(char *, namesakes->len + 1);
        for (guint i = 0; i < namesakes->len; i++)
            paths[i] = g_canonicalize_filename(((RlFind *)namesakes->pdata[i])->path, NULL);
        g_auto(GStrv) parts = rl_build_names_from_paths((const char *const *)paths);
        for (guint i = 0; i < namesakes->len; i++) {
            RlFind *find = namesakes->pdata[i];
            g_autofree char *stem = find->name;
            g_autofree char *tail = g_strconcat("/", parts[i], NULL);
            find->name = g_str_has_suffix(paths[i], tail)
                             ? g_strdup(parts[i])
                             : g_strdup_printf("%s/%s", parts[i], stem);
        }
    }
}

GPtrArray *rl_discover(const char *const *paths, GCancellable *cancellable)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {g_ptr_array_new_with_free_func((GDestroyNotify)find_free), visited, cancellable};
    for (const char *const *path = paths; *path; path++)
        walk_path(&walk, *path);
    drop_repeats(walk.finds);
    name_finds(walk.finds);
    return walk.finds;
}

RlReport *rl_find_read(const RlFind *find, GCancellable *cancellable, GError **error)
{
    if (!find->reader) {
        g_propagate_error(error, g_error_copy(find->problem));
        return NULL;
    }
    RlInput input = {find->path, find->name, cancellable};
    return find->reader->read(&input, error);
}
