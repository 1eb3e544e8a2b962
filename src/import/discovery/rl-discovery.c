#include "import/discovery/rl-discovery.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-packed-paths.h"
#include "base/rl-paths.h"
#include "import/discovery/rl-gatherer.h"
#include "import/discovery/rl-run-names.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

typedef struct {
    RlTree *tree;
    RlGatherer gatherer;
    /* Folders by identity, so that links do not loop. */
    GHashTable *visited;
    GCancellable *cancellable;
} Walk;

static void add_problem(Walk *walk, const char *path, GError *problem)
{
    rl_gatherer_add(&walk->gatherer, rl_source_new_problem(walk->tree, path, problem), NULL);
}

static void refuse(Walk *walk, const char *path, const char *cause)
{
    GError *problem = g_error_new_literal(RL_ERROR, RL_ERROR_INPUT, cause);
    rl_error_locate(&problem, path, 0);
    add_problem(walk, path, problem);
}

/* A folder holds notes, scripts and remarks too. A file that no reader knows is a problem only when
 * it is named like a sibling that is a report. */
static gboolean is_likely_report(const RlSource *file, GHashTable *extensions)
{
    const char *name = rl_path_get_name(file->path);
    return g_ascii_strncasecmp(name, "README", strlen("README")) != 0 &&
           strcmp(name, "compiler.txt") != 0 && strcmp(name, "CMakeLists.txt") != 0 &&
           file->reader != &rl_remarks_reader &&
           g_hash_table_contains(extensions, rl_path_get_extension(file->path));
}

/* Files that differ only in their extensions are known by their whole names. */
static void keep_telling_extensions(GPtrArray *files)
{
    g_autoptr(GHashTable) by_place = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        if (file->problem)
            continue;
        RlSource *pair[] = {g_hash_table_lookup(by_place, file->place), file};
        g_hash_table_insert(by_place, g_strdup(file->place), file);
        for (guint k = 0; pair[0] && k < G_N_ELEMENTS(pair); k++) {
            g_free(pair[k]->place);
            pair[k]->place = g_canonicalize_filename(pair[k]->path, NULL);
        }
    }
}

static guint get_copy_rank(const RlSource *file)
{
    return file->reader ? file->reader->copy_rank : 0;
}

/* One recording is often on disk in several forms, and must not pass for several runs. */
static void drop_copies(GPtrArray *files)
{
    g_autoptr(GHashTable) best = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        const RlSource *other = g_hash_table_lookup(best, file->place);
        if (get_copy_rank(file) > 0 && (!other || get_copy_rank(file) < get_copy_rank(other)))
            g_hash_table_replace(best, file->place, file);
    }
    for (guint i = files->len; i-- > 0;) {
        const RlSource *file = files->pdata[i];
        const RlSource *kept = g_hash_table_lookup(best, file->place);
        if (kept && get_copy_rank(file) > get_copy_rank(kept))
            rl_source_free(g_ptr_array_steal_index(files, i));
    }
}

/* The fullest printing of a recording stands for the others, under the shortest of their names. */
static void drop_lesser_printings(GPtrArray *files)
{
    g_autoptr(GHashTable) best = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        const RlSource *other = file->recording ? g_hash_table_lookup(best, file->recording) : NULL;
        if (file->recording && (!other || file->detail > other->detail))
            g_hash_table_replace(best, file->recording, file);
    }
    for (guint i = files->len; i-- > 0;) {
        RlSource *file = files->pdata[i];
        RlSource *kept = file->recording ? g_hash_table_lookup(best, file->recording) : NULL;
        if (!kept || file->detail == kept->detail)
            continue;
        if (strlen(file->place) < strlen(kept->place)) {
            g_free(kept->place);
            kept->place = g_steal_pointer(&file->place);
        }
        rl_source_free(g_ptr_array_steal_index(files, i));
    }
}

static void add_files(Walk *walk, GPtrArray *files, const RlReader *owner, GPtrArray *runs)
{
    g_autoptr(GHashTable) extensions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len && !owner; i++) {
        const RlSource *file = files->pdata[i];
        if (!file->problem)
            g_hash_table_add(extensions, g_strdup(rl_path_get_extension(file->path)));
    }
    drop_lesser_printings(files);
    drop_copies(files);
    keep_telling_extensions(files);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        if (!file->problem || (file->reader && file->reader->is_always_reported) ||
            is_likely_report(file, extensions))
            rl_gatherer_add(&walk->gatherer, file, runs);
        else
            rl_source_free(file);
    }
}

/* People unpack an archive beside itself, and its runs must not count twice. */
static gboolean is_unpacked_beside(RlTree *tree, const char *path)
{
    if (!rl_path_is_archive(path) && !rl_path_is_compressed(path))
        return FALSE;
    g_autofree char *name = rl_path_dup_unpacked(rl_path_get_name(path));
    g_autofree char *folder = rl_path_dup_parent(path);
    g_autofree char *twin = g_build_filename(folder, name, NULL);
    return rl_tree_get_kind(tree, twin) == rl_tree_get_kind(tree, path);
}

static void walk_folder(Walk *walk, const char *folder, guint depth, GPtrArray *outer_runs);

/* @owner is the reader that matched their folder, or NULL. */
static void walk_entries(Walk *walk, GPtrArray *paths, const RlReader *owner, guint depth,
                         GPtrArray *runs)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled(walk->cancellable); i++) {
        char *path = paths->pdata[i];
        gboolean is_folder = rl_tree_is_folder(walk->tree, path);
        if ((owner && (!owner->claims || owner->claims(path, is_folder))) ||
            is_unpacked_beside(walk->tree, path) ||
            rl_readers_is_spare(walk->tree, path, is_folder))
            continue;
        RlSource *file = NULL;
        if (is_folder)
            g_ptr_array_add(folders, rl_tree_dup_top(walk->tree, path));
        else if (!rl_path_is_review(path) && (file = rl_source_recognise(walk->tree, path)))
            g_ptr_array_add(files, file);
    }
    add_files(walk, files, owner, runs);

    RlLevel level = {walk->gatherer.level, folders};
    walk->gatherer.level = &level;
    for (; level.index < folders->len; level.index++)
        walk_folder(walk, folders->pdata[level.index], depth + 1, runs);
    walk->gatherer.level = level.above;
}

static gboolean may_enter(Walk *walk, const char *folder, guint depth)
{
    char *identity = rl_tree_dup_identity(walk->tree, folder);
    if ((identity && !g_hash_table_add(walk->visited, identity)) ||
        g_cancellable_is_cancelled(walk->cancellable))
        return FALSE;
    if (depth <= RL_MAX_FOLDER_DEPTH)
        return TRUE;
    g_autofree char *cause = g_strdup_printf(_("the folder is %u levels deep; the limit is %u"),
                                             depth, RL_MAX_FOLDER_DEPTH);
    refuse(walk, folder, cause);
    return FALSE;
}

/* A folder that holds one build and no other report stands for that build, and joins @outer_runs.
 */
static void walk_folder(Walk *walk, const char *folder, guint depth, GPtrArray *outer_runs)
{
    if (!may_enter(walk, folder, depth))
        return;
    GError *problem = NULL;
    g_autoptr(GPtrArray) paths = rl_tree_list(walk->tree, folder, &problem);
    if (problem) {
        add_problem(walk, folder, problem);
        return;
    }
    RlGatherer *gatherer = &walk->gatherer;
    guint n_met = gatherer->n_met;
    guint n_reports = gatherer->n_reports;
    g_autoptr(RlSource) source = rl_source_recognise(walk->tree, folder);
    const RlReader *owner = source ? source->reader : NULL;
    if (source && !source->problem)
        rl_gatherer_add(gatherer, g_steal_pointer(&source), outer_runs);
    g_autoptr(GPtrArray) runs = rl_source_array_new();
    walk_entries(walk, paths, owner, depth, runs);

    if (source && gatherer->n_met == n_met)
        rl_gatherer_add(gatherer, g_steal_pointer(&source), NULL);
    if (!owner)
        rl_runs_mark_repeats_in(runs, folder);
    if (rl_runs_count_builds(runs) == 1 && gatherer->n_reports == n_reports &&
        !(owner && owner->read))
        g_ptr_array_extend_and_steal(outer_runs, g_steal_pointer(&runs));
    else
        rl_gatherer_add_runs(gatherer, runs, folder);
}

static void walk_path(Walk *walk, const char *path, GPtrArray *runs)
{
    g_autofree char *whole = rl_readers_dup_whole(walk->tree, path);
    gboolean is_searched = g_strcmp0(whole, path) == 0 && rl_tree_is_folder(walk->tree, path);
    RlSource *source = is_searched ? NULL : rl_source_recognise(walk->tree, whole);
    if (source) {
        rl_gatherer_add(&walk->gatherer, source, runs);
        return;
    }
    guint n_met = walk->gatherer.n_met;
    g_hash_table_remove_all(walk->visited);
    walk_folder(walk, path, 0, runs);
    if (walk->gatherer.n_met == n_met)
        refuse(walk, path,
               rl_path_is_archive(path) ? _("no reports are in this archive")
                                        : _("no reports are in this folder"));
}

void rl_discover(const char *const *paths, GCancellable *cancellable, RlFoundFunc found,
                 gpointer data)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    rl_discover_in(tree, paths, cancellable, found, data);
}

void rl_discover_in(RlTree *tree, const char *const *paths, GCancellable *cancellable,
                    RlFoundFunc found, gpointer data)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) runs = rl_source_array_new();
    g_autoptr(GPtrArray) given = g_ptr_array_new_with_free_func(g_free);
    if (cancellable)
        g_cancellable_push_current(cancellable);
    for (const char *const *path = paths; *path; path++)
        g_ptr_array_add(given, rl_tree_dup_top(tree, *path));

    Walk walk = {tree, rl_gatherer_start(found, data), visited, cancellable};
    RlLevel level = {NULL, given};
    walk.gatherer.level = &level;
    for (; level.index < given->len && !g_cancellable_is_cancelled(cancellable); level.index++)
        walk_path(&walk, given->pdata[level.index], runs);
    walk.gatherer.level = NULL;
    rl_runs_mark_given_repeats(runs);
    rl_gatherer_add_runs(&walk.gatherer, runs, NULL);
    rl_gatherer_clear(&walk.gatherer);
    if (cancellable)
        g_cancellable_pop_current(cancellable);
}
