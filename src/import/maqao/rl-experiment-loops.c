/* The loops of a MAQAO experiment: times from lprof, and figures from CQA's static analysis. */

#include "import/maqao/rl-experiment-loops.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/maqao/rl-maqao-loop-terms.h"
#include "import/maqao/rl-maqao-rows.h"
#include "import/rl-cells.h"
#include "import/rl-csv.h"

#include <glib/gi18n.h>

typedef struct {
    RlTree *tree;
    char *folder;
    char *times;
    /* CQA's main figures for all loops, from 2.16 on; or NULL. */
    char *digest;
} Files;

/* Takes a row whose cells line up with @titles. */
typedef gboolean (*RecordFunc)(GPtrArray *titles, GPtrArray *cells, gpointer data, GError **error);

typedef struct {
    GPtrArray *titles;
    /* The column whose text may hold semicolons, which MAQAO does not quote. */
    const char *name_title;
    RecordFunc func;
    gpointer data;
} Records;

static gboolean read_record(GPtrArray *cells, guint line, gpointer data, GError **error)
{
    Records *self = data;
    if (rl_maqao_row_is_blank(cells))
        return TRUE;
    /* Some tables end their titles with a semicolon, some their rows, and some both. */
    if (!*(char *)cells->pdata[cells->len - 1] && cells->len != self->titles->len)
        g_ptr_array_set_size(cells, (int)cells->len - 1);
    if (self->titles->len == 0) {
        for (guint i = 0; i < cells->len; i++)
            g_ptr_array_add(self->titles, g_strdup(cells->pdata[i]));
        return TRUE;
    }
    /* The row of a loop that CQA gave up on has no figures, and lacks some cells. */
    int verdict = rl_csv_find_column(self->titles, "can be analyzed");
    if (verdict >= 0 && (guint)verdict < cells->len && g_str_equal(cells->pdata[verdict], "false"))
        return TRUE;
    int name = rl_csv_find_column(self->titles, self->name_title);
    G_GNUC_UNUSED g_autofree char *joined =
        name < 0 ? NULL : rl_maqao_row_rejoin_name(cells, name, self->titles->len);
    return rl_maqao_row_check_width(cells, self->titles->len, error) &&
           self->func(self->titles, cells, self->data, error);
}

static gboolean read_records(RlTree *tree, const char *path, const char *name_title,
                             RecordFunc func, gpointer data, GError **error)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    Records records = {titles, name_title, func, data};
    if (!rl_csv_read(tree, path, ';', RL_CSV_UNQUOTED, read_record, &records, error))
        return FALSE;
    if (titles->len > 0)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("the file is empty"));
    return rl_error_locate(error, path, 0);
}

static const char *find_cell(GPtrArray *titles, GPtrArray *cells, const char *title)
{
    int column = rl_csv_find_column(titles, title);
    return column >= 0 ? cells->pdata[column] : NULL;
}

static gboolean read_times(GPtrArray *titles, GPtrArray *cells, gpointer table, GError **error)
{
    /* Before 2.20.3 there are no prefixes, and all is exclusive. */
    static const struct {
        const char *title;
        const char *earlier_title;
        RlLoopFigure figure;
    } measures[] = {
        {"exc_time_s", "time_s", RL_LOOP_TIME},
        {"exc_time_p", "time_p", RL_LOOP_COVERAGE},
        {"exc_time_s_max", "time_s_max", RL_LOOP_MAX_THREAD_TIME},
        {"inc_time_s", "inc_time_s", RL_LOOP_INCLUSIVE_TIME},
        {"exc_nb_threads", "nb_threads", RL_LOOP_THREADS},
    };
    RlBinaryLoop loop = rl_binary_loop_blank();
    loop.id = find_cell(titles, cells, "loop_id");
    loop.module = find_cell(titles, cells, "module");
    loop.symbol = find_cell(titles, cells, "function_name");
    const char *lines = find_cell(titles, cells, "source_info");
    const char *level = find_cell(titles, cells, "level");
    for (guint i = 0; i < G_N_ELEMENTS(measures); i++) {
        const char *cell = find_cell(titles, cells, measures[i].title);
        if (!cell)
            cell = find_cell(titles, cells, measures[i].earlier_title);
        if (cell && !rl_cell_read_value(cell, &loop.figures[measures[i].figure], error))
            return FALSE;
    }
    if (!loop.id || !*loop.id || !loop.module || !loop.symbol || !lines || !level || !*level ||
        isnan(loop.figures[RL_LOOP_TIME]))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("expected a loop's id, module, function, lines, level and time"));
    loop.level = rl_maqao_read_loop_level(level);
    return rl_loop_table_add_at(table, &loop, lines, error) != NULL;
}

static char *dup_key(const char *module, const char *id)
{
    return g_strconcat(module, "_", id, NULL);
}

static gboolean read_digest(GPtrArray *titles, GPtrArray *cells, gpointer waiting, GError **error)
{
    const char *id = find_cell(titles, cells, "ID");
    const char *module = find_cell(titles, cells, "Module");
    if (!id || !module || !g_str_has_prefix(id, "Loop "))
        return rl_fail(error, RL_ERROR_INPUT, _("expected a loop's id and module"));
    g_autofree char *key = dup_key(module, id + strlen("Loop "));
    RlBinaryLoop *loop = g_hash_table_lookup(waiting, key);
    for (guint i = 0; loop && i < titles->len; i++) {
        RlLoopFigure figure = rl_maqao_find_static_figure(titles->pdata[i]);
        if (figure < RL_N_LOOP_FIGURES &&
            !rl_maqao_read_loop_figure(cells->pdata[i], &loop->figures[figure], error))
            return FALSE;
    }
    g_hash_table_remove(waiting, key);
    return TRUE;
}

static gboolean read_figure(GPtrArray *titles, GPtrArray *cells, const char *title, double *value,
                            GError **error)
{
    const char *cell = find_cell(titles, cells, title);
    return rl_cell_read_value(cell ? cell : "", value, error);
}

/* There is a row for each path through the loop. The last, which stays, is their average. */
static gboolean read_analysis(GPtrArray *titles, GPtrArray *cells, gpointer data, GError **error)
{
    static const struct {
        const char *title;
        RlLoopFigure figure;
    } hopes[] = {
        {"cycles L1 if fully vectorized", RL_LOOP_SPEEDUP},
        {"cycles L1 if FP arith vectorized", RL_LOOP_SPEEDUP_IF_FP_VECTORISED},
        {"cycles L1 if clean", RL_LOOP_SPEEDUP_IF_NO_SCALAR_INTEGER},
        {"cycles L1 if only FP arith", RL_LOOP_SPEEDUP_IF_FP_ONLY},
    };
    double *figures = ((RlBinaryLoop *)data)->figures;
    double cycles = NAN;
    if (!read_figure(titles, cells, "packed ratio all", &figures[RL_LOOP_VECTOR_RATIO], error) ||
        !read_figure(titles, cells, "vec eff ratio all", &figures[RL_LOOP_VECTOR_LENGTH_USE],
                     error) ||
        !read_figure(titles, cells, "cycles L1", &cycles, error))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(hopes); i++) {
        double fewer = NAN;
        if (!read_figure(titles, cells, hopes[i].title, &fewer, error))
            return FALSE;
        figures[hopes[i].figure] = isfinite(cycles / fewer) ? cycles / fewer : NAN;
    }
    return TRUE;
}

static void note(RlLoopTable *table, GError **error)
{
    if (*error)
        rl_loop_table_set_problem(table, (*error)->message);
    g_clear_error(error);
}

static void read_figures(const Files *files, RlLoopTable *table)
{
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < rl_loop_table_get_length(table); i++) {
        RlBinaryLoop *loop = rl_loop_table_get(table, i);
        g_hash_table_insert(waiting, dup_key(loop->module, loop->id), loop);
    }
    GError *error = NULL;
    if (files->digest && rl_tree_has(files->tree, files->digest, NULL))
        read_records(files->tree, files->digest, "Source Function", read_digest, waiting, &error);
    note(table, &error);

    const char *folder =
        rl_tree_has(files->tree, files->folder, "static_data") ? "static_data/cqa" : "cqa";
    for (guint i = 0; i < rl_loop_table_get_length(table); i++) {
        RlBinaryLoop *loop = rl_loop_table_get(table, i);
        g_autofree char *key = dup_key(loop->module, loop->id);
        g_autofree char *path = g_strdup_printf("%s/%s/%s_cqa.csv", files->folder, folder, key);
        /* MAQAO leaves out the smallest loops, so a missing file is no damage. */
        if (g_hash_table_contains(waiting, key) && !strchr(key, '/') &&
            rl_tree_has(files->tree, path, NULL))
            read_records(files->tree, path, "function name", read_analysis, loop, &error);
        note(table, &error);
    }
}

static gpointer read_loops(gpointer data)
{
    const Files *files = data;
    RlLoopTable *table = rl_loop_table_new();
    GError *error = NULL;
    read_records(files->tree, files->times, "function_name", read_times, table, &error);
    note(table, &error);
    read_figures(files, table);
    return table;
}

static void free_files(gpointer data)
{
    Files *files = data;
    rl_tree_unref(files->tree);
    g_free(files->folder);
    g_free(files->times);
    g_free(files->digest);
    g_free(files);
}

void rl_experiment_offer_loops(RlBuild *run, RlTree *tree, const char *folder, const char *tables,
                               const char *metadata)
{
    rl_maqao_offer_loop_source(run, tree, folder);
    Files *files = g_new(Files, 1);
    *files = (Files){
        rl_tree_ref(tree), g_strdup(folder), g_build_filename(tables, "lprof_loops.csv", NULL),
        metadata ? g_build_filename(folder, metadata, "expert_loops.csv", NULL) : NULL};
    if (rl_tree_has(tree, files->times, NULL))
        rl_build_offer_detail(run, &rl_loop_table_detail, read_loops, files, free_files);
    else
        free_files(files);
}
