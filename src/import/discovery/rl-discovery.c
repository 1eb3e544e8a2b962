#include "import/discovery/rl-discovery.h"

#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "import/discovery/rl-gatherer.h"
#include "import/discovery/rl-recognise.h"
#include "import/discovery/rl-run-names.h"
#include "import/maqao/rl-qaas.h"
#include "import/perf/rl-perf-copies.h"

#include <errno.h>
#include <glib/gi18n.h>

typedef struct {
    RlGatherer gatherer;
    /* Folders by identity, so that links do not loop. */
    GHashTable *visited;
    GCancellable *cancellable;
} Walk;

typedef enum {
    FOLDER_PLAIN,
    /* A MAQAO result that has been read: an experiment, or report pages. */
    FOLDER_RESULT,
    /* An experiment without tables, which may still have pages. */
    FOLDER_BARE_EXPERIMENT,
    FOLDER_QAAS_RUNS,
} FolderKind;

static void add_problem(Walk *walk, const char *path, const char *cause)
{
    rl_gatherer_add(&walk->gatherer, rl_source_new_problem(path, cause), NULL);
}

/* A folder holds notes and scripts too. A file that no reader knows is a problem only when it is
 * named like a sibling that is a report. */
static gboolean is_likely_report(const RlSource *file, GHashTable *extensions)
{
    return g_ascii_strncasecmp(rl_path_get_name(file->path), "README", strlen("README")) != 0 &&
           g_hash_table_contains(extensions, rl_path_get_extension(file->path));
}

/* Files that differ only in their extensions are known by their whole names. */
static void keep_telling_extensions(GPtrArray *files)
{
    g_autoptr(GHashTable) by_place = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        if (!file->read)
            continue;
        RlSource *pair[] = {g_hash_table_lookup(by_place, file->place), file};
        g_hash_table_insert(by_place, g_strdup(file->place), file);
        for (guint k = 0; pair[0] && k < G_N_ELEMENTS(pair); k++) {
            g_free(pair[k]->place);
            pair[k]->place = g_canonicalize_filename(pair[k]->path, NULL);
        }
    }
}

static void add_files(Walk *walk, GPtrArray *files, FolderKind kind, GPtrArray *runs)
{
    g_autoptr(GHashTable) extensions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len && kind == FOLDER_PLAIN; i++) {
        const RlSource *file = files->pdata[i];
        if (file->read)
            g_hash_table_add(extensions, g_strdup(rl_path_get_extension(file->path)));
    }
    rl_perf_drop_copies(files);
    keep_telling_extensions(files);
    for (guint i = 0; i < files->len; i++) {
        RlSource *file = files->pdata[i];
        if (file->read || is_likely_report(file, extensions))
            rl_gatherer_add(&walk->gatherer, file, runs);
        else
            rl_source_free(file);
    }
}

static gboolean is_worth_entering(const char *subfolder, FolderKind kind)
{
    const char *name = rl_path_get_name(subfolder);
    if (kind == FOLDER_PLAIN)
        return !rl_qaas_is_spare_folder(subfolder);
    if (kind == FOLDER_QAAS_RUNS)
        return !g_str_equal(name, "defaults") && !g_str_equal(name, "compilers");
    return !rl_is_asset_folder(name) && (kind != FOLDER_RESULT || !g_str_equal(name, "RESULTS"));
}

static gboolean is_page(const char *path)
{
    return g_ascii_strncasecmp(rl_path_get_extension(path), ".htm", strlen(".htm")) == 0;
}

static void walk_folder(Walk *walk, const char *folder, guint depth, GPtrArray *outer_runs);

static void walk_entries(Walk *walk, GPtrArray *paths, FolderKind kind, guint depth,
                         GPtrArray *runs)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled(walk->cancellable); i++) {
        char *path = paths->pdata[i];
        if (rl_is_side_page(path) || (kind == FOLDER_RESULT && is_page(path)))
            continue;
        gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (!is_folder && !rl_path_is_review(path))
            g_ptr_array_add(files, rl_recognise_file(path));
        else if (is_folder && is_worth_entering(path, kind))
            g_ptr_array_add(folders, path);
    }
    add_files(walk, files, kind, runs);

    RlLevel level = {walk->gatherer.level, folders};
    walk->gatherer.level = &level;
    for (; level.index < folders->len; level.index++)
        walk_folder(walk, folders->pdata[level.index], depth + 1, runs);
    walk->gatherer.level = level.above;
}

static gboolean add_qaas_runs(Walk *walk, const char *folder)
{
    g_autoptr(GPtrArray) sources = rl_qaas_list_runs(folder);
    if (!sources)
        return FALSE;
    g_autoptr(GPtrArray) runs = rl_gatherer_new_runs();
    while (sources->len > 0)
        rl_gatherer_add(&walk->gatherer, g_ptr_array_steal_index(sources, 0), runs);
    g_autofree char *place = rl_qaas_dup_place(folder);
    rl_gatherer_add_group(&walk->gatherer, runs, folder, place);
    return TRUE;
}

static FolderKind add_folder_itself(Walk *walk, const char *folder, GPtrArray *runs)
{
    RlSource *source = rl_recognise_folder(folder);
    if (source) {
        rl_gatherer_add(&walk->gatherer, source, runs);
        return FOLDER_RESULT;
    }
    if (rl_is_experiment_folder(folder))
        return FOLDER_BARE_EXPERIMENT;
    return add_qaas_runs(walk, folder) ? FOLDER_QAAS_RUNS : FOLDER_PLAIN;
}

static gboolean may_enter(Walk *walk, const char *folder, guint depth)
{
    char *identity = rl_path_dup_identity(folder);
    if ((identity && !g_hash_table_add(walk->visited, identity)) ||
        g_cancellable_is_cancelled(walk->cancellable))
        return FALSE;
    if (depth <= RL_MAX_FOLDER_DEPTH)
        return TRUE;
    g_autofree char *cause = g_strdup_printf(_("the folder is %u levels deep; the limit is %u"),
                                             depth, RL_MAX_FOLDER_DEPTH);
    add_problem(walk, folder, cause);
    return FALSE;
}

/* A folder that holds one build and no other report stands for that build, and joins @outer_runs.
 */
static void walk_folder(Walk *walk, const char *folder, guint depth, GPtrArray *outer_runs)
{
    if (!may_enter(walk, folder, depth))
        return;
    g_autoptr(GPtrArray) paths = rl_path_list(folder);
    if (!paths) {
        add_problem(walk, folder, g_strerror(errno));
        return;
    }
    RlGatherer *gatherer = &walk->gatherer;
    guint n_met = gatherer->n_met;
    guint n_reports = gatherer->n_reports;
    g_autoptr(GPtrArray) runs = rl_gatherer_new_runs();
    FolderKind kind = add_folder_itself(walk, folder, outer_runs);
    walk_entries(walk, paths, kind, depth, runs);

    if (kind == FOLDER_BARE_EXPERIMENT && gatherer->n_met == n_met)
        rl_gatherer_add(gatherer, rl_source_new_failed_run(folder), NULL);
    if (kind == FOLDER_PLAIN)
        rl_runs_mark_repeats_in(runs, folder);
    if (rl_runs_count_builds(runs) == 1 && gatherer->n_reports == n_reports &&
        kind != FOLDER_RESULT)
        g_ptr_array_extend_and_steal(outer_runs, g_steal_pointer(&runs));
    else
        rl_gatherer_add_runs(gatherer, runs, folder);
}

static void walk_path(Walk *walk, const char *path, GPtrArray *runs)
{
    RlSource *source = rl_recognise_experiment_around(path);
    if (!source && !g_file_test(path, G_FILE_TEST_IS_DIR))
        source = rl_recognise_file(path);
    if (source) {
        rl_gatherer_add(&walk->gatherer, source, runs);
        return;
    }
    guint n_met = walk->gatherer.n_met;
    g_hash_table_remove_all(walk->visited);
    walk_folder(walk, path, 0, runs);
    if (walk->gatherer.n_met == n_met)
        add_problem(walk, path, _("no reports are in this folder"));
}

void rl_discover(const char *const *paths, GCancellable *cancellable, RlFoundFunc found,
                 gpointer data)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) runs = rl_gatherer_new_runs();
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    for (const char *const *path = paths; *path; path++)
        g_ptr_array_add(given, (char *)*path);

    Walk walk = {rl_gatherer_start(found, data), visited, cancellable};
    RlLevel level = {NULL, given};
    walk.gatherer.level = &level;
    for (; level.index < given->len && !g_cancellable_is_cancelled(cancellable); level.index++)
        walk_path(&walk, paths[level.index], runs);
    walk.gatherer.level = NULL;
    rl_runs_mark_given_repeats(runs);
    rl_gatherer_add_runs(&walk.gatherer, runs, NULL);
    rl_gatherer_clear(&walk.gatherer);
}
