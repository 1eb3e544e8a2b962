/* QaaS's "oneview_runs": a MAQAO result for each build, and a table of their flags. */

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/rl-csv.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

#define DEFAULT_SUFFIX "_default"
#define FLAG_TABLE "qaas_compilers.csv"

typedef struct {
    GPtrArray *runs;
    gboolean has_header;
    int compiler;
    int option;
    int flags;
} FlagTable;

static void add_results(GPtrArray *results, RlTree *tree, const char *folder, const char *subfolder)
{
    g_autofree char *parent = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GPtrArray) builds = rl_tree_list(tree, parent, NULL);
    for (guint build = 0; build < builds->len; build++) {
        g_autoptr(GPtrArray) paths = rl_tree_list(tree, builds->pdata[build], NULL);
        for (guint i = 0; i < paths->len; i++) {
            const char *path = paths->pdata[i];
            if (g_str_has_prefix(rl_path_get_name(path), "oneview_results") &&
                rl_tree_is_folder(tree, path))
                g_ptr_array_add(results, g_strdup(path));
        }
    }
}

/* A package for others has its builds in one folder, beside the table. */
static gboolean is_package(RlTree *tree, const char *folder)
{
    g_autofree char *parent = rl_path_dup_parent(folder);
    return rl_tree_has(tree, parent, FLAG_TABLE);
}

static GPtrArray *list_results(RlTree *tree, const char *folder)
{
    GPtrArray *results = g_ptr_array_new_with_free_func(g_free);
    add_results(results, tree, folder, "defaults");
    add_results(results, tree, folder, "compilers");
    if (is_package(tree, folder))
        add_results(results, tree, folder, NULL);
    return results;
}

static gboolean has_results(RlTree *tree, const char *folder)
{
    g_autoptr(GPtrArray) results = list_results(tree, folder);
    return results->len > 0;
}

static RlSource *recognise_result(RlTree *tree, const char *path)
{
    g_autoptr(RlSource) run =
        rl_tree_is_folder(tree, path) ? rl_source_recognise(tree, path) : NULL;
    return run && run->reader && run->reader->read ? g_steal_pointer(&run) : NULL;
}

static RlSource *recognise_run(RlTree *tree, const char *folder)
{
    RlSource *run = recognise_result(tree, folder);
    g_autofree char *results = g_build_filename(folder, "RESULTS", NULL);
    g_autoptr(GPtrArray) pages = run ? NULL : rl_tree_list(tree, results, NULL);
    for (guint i = 0; !run && i < pages->len; i++)
        run = recognise_result(tree, pages->pdata[i]);
    if (!run)
        run = rl_source_new(tree, folder, &rl_failed_experiment_reader, FALSE);
    g_autofree char *build = g_path_get_dirname(folder);
    g_autofree char *name = g_filename_display_basename(build);
    run->name = g_strconcat(name, strchr(name, '_') ? "" : DEFAULT_SUFFIX, NULL);
    return run;
}

static int rank_of(const RlSource *run)
{
    return g_str_has_prefix(run->name, "orig")           ? 0
           : g_str_has_suffix(run->name, DEFAULT_SUFFIX) ? 1
                                                         : 2;
}

static int compare_runs(gconstpointer a, gconstpointer b)
{
    return rank_of(*(RlSource *const *)a) - rank_of(*(RlSource *const *)b);
}

static gboolean read_header(FlagTable *table, GPtrArray *cells, GError **error)
{
    table->has_header = TRUE;
    table->compiler = rl_csv_find_column(cells, "compiler");
    table->option = rl_csv_find_column(cells, "option #");
    table->flags = rl_csv_find_column(cells, "flags");
    return (table->compiler >= 0 && table->option >= 0 && table->flags >= 0) ||
           rl_fail(error, RL_ERROR_INPUT,
                   _("expected the columns “compiler”, “option #” and “flags”"));
}

static gboolean read_flags(GPtrArray *cells, guint line, gpointer data, GError **error)
{
    FlagTable *table = data;
    if (!table->has_header)
        return read_header(table, cells, error);
    if (MAX(table->flags, MAX(table->compiler, table->option)) >= (int)cells->len)
        return rl_fail(error, RL_ERROR_INPUT, _("the row is cut short"));

    const char *compiler = cells->pdata[table->compiler];
    const char *option = cells->pdata[table->option];
    const char *flags = cells->pdata[table->flags];
    /* That word says only that QaaS added no flags; MAQAO knows the real ones. */
    if (!*flags || g_str_equal(flags, "default"))
        return TRUE;
    g_autofree char *name = g_str_equal(option, "0") ? g_strconcat(compiler, DEFAULT_SUFFIX, NULL)
                                                     : g_strconcat(compiler, "_", option, NULL);
    for (guint i = 0; i < table->runs->len; i++) {
        RlSource *run = table->runs->pdata[i];
        if (!run->flags && g_str_equal(run->name, name))
            run->flags = g_strdup(flags);
    }
    return TRUE;
}

static void add_flags(RlSource *set)
{
    g_autofree char *parent = rl_path_dup_parent(set->path);
    g_autofree char *path = g_build_filename(
        parent, is_package(set->tree, set->path) ? "" : "qaas_reports", FLAG_TABLE, NULL);
    FlagTable table = {set->runs};
    GError *error = NULL;
    if (rl_tree_has(set->tree, path, NULL) &&
        !rl_csv_read(set->tree, path, ',', RL_CSV_QUOTED, read_flags, &table, &error))
        g_ptr_array_add(set->runs, rl_source_new_problem(set->tree, path, error));
}

/* A build that failed, and a table of flags that cannot be read, are among the runs as problems. */
static void describe(RlSource *set)
{
    g_autoptr(GPtrArray) results = list_results(set->tree, set->path);
    set->runs = rl_source_array_new();
    for (guint i = 0; i < results->len; i++)
        g_ptr_array_add(set->runs, recognise_run(set->tree, results->pdata[i]));
    g_ptr_array_sort(set->runs, compare_runs);
    add_flags(set);

    static const char *const own_folders[] = {"/oneview_runs", "/run"};
    char *place = set->place;
    for (guint i = 0; i < G_N_ELEMENTS(own_folders) && g_str_has_suffix(place, own_folders[i]); i++)
        place[strlen(place) - strlen(own_folders[i])] = '\0';
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){entry->is_folder && has_results(entry->tree, entry->path) ? RL_SCORE_SURE
                                                                               : RL_SCORE_NONE};
}

static gboolean claims(const char *path, gboolean is_folder)
{
    const char *name = rl_path_get_name(path);
    return is_folder && (g_str_equal(name, "defaults") || g_str_equal(name, "compilers"));
}

/* QaaS's working files, and second copies of the runs. */
static gboolean is_spare(RlTree *tree, const char *path, gboolean is_folder)
{
    const char *name = rl_path_get_name(path);
    if (g_str_equal(name, "build") || g_str_equal(name, "dataset"))
        return rl_tree_has(tree, path, "../run/qaas_reports");
    if (g_str_equal(name, "base_runs") || g_str_equal(name, "other_ov_runs"))
        return rl_tree_has(tree, path, "../qaas_reports") ||
               rl_tree_has(tree, path, "../oneview_runs");
    if (!g_str_has_suffix(path, "/qaas_reports/oneview_runs_html/compilers"))
        return FALSE;
    g_autofree char *originals = g_build_filename(path, "../../../oneview_runs", NULL);
    return has_results(tree, originals);
}

static const char *const part_names[] = {FLAG_TABLE, NULL};

const RlReader rl_qaas_reader = {
    .label = N_("QaaS folders"),
    .match = match,
    .parts = part_names,
    .describe = describe,
    .claims = claims,
    .is_spare = is_spare,
};
