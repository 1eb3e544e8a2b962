#include "import/maqao/rl-qaas.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/discovery/rl-recognise.h"
#include "import/rl-csv.h"

#include <glib/gi18n.h>

#define DEFAULT_SUFFIX "_default"

typedef struct {
    GPtrArray *runs;
    gboolean has_header;
    int compiler;
    int option;
    int flags;
} FlagTable;

static RlSource *recognise_run(const char *folder)
{
    RlSource *run = rl_recognise_folder(folder);
    g_autofree char *results = g_build_filename(folder, "RESULTS", NULL);
    g_autoptr(GPtrArray) pages = run ? NULL : rl_path_list(results);
    for (guint i = 0; pages && !run && i < pages->len; i++)
        run = rl_recognise_folder(pages->pdata[i]);
    return run ? run : rl_source_new_failed_run(folder);
}

static void add_build(GPtrArray *runs, const char *folder)
{
    g_autoptr(GPtrArray) paths = rl_path_list(folder);
    g_autofree char *name = g_filename_display_basename(folder);
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_str_has_prefix(rl_path_get_name(path), "oneview_results") ||
            !g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        RlSource *run = recognise_run(path);
        run->name = g_strconcat(name, strchr(name, '_') ? "" : DEFAULT_SUFFIX, NULL);
        g_ptr_array_add(runs, run);
    }
}

static void add_builds(GPtrArray *runs, const char *folder, const char *subfolder)
{
    g_autofree char *parent = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GPtrArray) paths = rl_path_list(parent);
    for (guint i = 0; paths && i < paths->len; i++)
        add_build(runs, paths->pdata[i]);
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
    g_autofree char *name = g_str_equal(option, "0") ? g_strconcat(compiler, DEFAULT_SUFFIX, NULL)
                                                     : g_strconcat(compiler, "_", option, NULL);
    for (guint i = 0; i < table->runs->len; i++) {
        RlSource *run = table->runs->pdata[i];
        if (*flags && !run->flags && g_str_equal(run->name, name))
            run->flags = g_strdup(flags);
    }
    return TRUE;
}

static void add_flags(GPtrArray *runs, const char *path)
{
    FlagTable table = {runs};
    GError *error = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
        rl_csv_read(path, ',', RL_CSV_QUOTED, read_flags, &table, &error))
        return;
    RlSource *source = rl_source_new(path, NULL, FALSE);
    source->problem = error;
    g_ptr_array_add(runs, source);
}

GPtrArray *rl_qaas_list_runs(const char *folder)
{
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)rl_source_free);
    g_autofree char *parent = rl_path_dup_parent(folder);
    gboolean is_package = rl_path_has(parent, "qaas_compilers.csv");
    add_builds(runs, folder, "defaults");
    add_builds(runs, folder, "compilers");
    if (is_package)
        add_builds(runs, folder, NULL);
    if (runs->len == 0)
        return NULL;
    g_ptr_array_sort(runs, compare_runs);
    g_autofree char *table =
        g_build_filename(parent, is_package ? "" : "qaas_reports", "qaas_compilers.csv", NULL);
    add_flags(runs, table);
    return g_steal_pointer(&runs);
}

char *rl_qaas_dup_place(const char *folder)
{
    static const char *const own_folders[] = {"/oneview_runs", "/run"};
    char *place = g_canonicalize_filename(folder, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(own_folders) && g_str_has_suffix(place, own_folders[i]); i++)
        place[strlen(place) - strlen(own_folders[i])] = '\0';
    return place;
}

gboolean rl_qaas_is_spare_folder(const char *folder)
{
    const char *name = rl_path_get_name(folder);
    if (g_str_equal(name, "build") || g_str_equal(name, "dataset"))
        return rl_path_has(folder, "../run/qaas_reports");
    if (g_str_equal(name, "base_runs") || g_str_equal(name, "other_ov_runs"))
        return rl_path_has(folder, "../qaas_reports") || rl_path_has(folder, "../oneview_runs");
    if (!g_str_has_suffix(folder, "/qaas_reports/oneview_runs_html/compilers"))
        return FALSE;
    g_autofree char *originals = g_build_filename(folder, "../../../oneview_runs", NULL);
    g_autoptr(GPtrArray) runs = rl_qaas_list_runs(originals);
    return runs != NULL;
}
