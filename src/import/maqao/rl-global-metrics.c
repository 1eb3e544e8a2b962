#include "import/maqao/rl-global-metrics.h"

#include "base/rl-median.h"
#include "import/maqao/rl-experiment-private.h"
#include "import/maqao/rl-html-folder.h"
#include "import/maqao/rl-html-page.h"
#include "import/rl-cells.h"

#include <glib/gi18n.h>
#include <math.h>

const RlGlobalMetric rl_global_metrics[] = {
    {N_("Time in user code"), FALSE, "user_time", "^Time in user code"},
    {N_("Time in loops"), FALSE, "loops_time", "^Time in (analyzed )?loops"},
    {N_("Time in innermost loops"), FALSE, "innerloops_time", "innermost loops"},
    {N_("Array access efficiency"), FALSE, "array_access_efficiency", "^Array Access Efficiency"},
    {N_("Score of the flags"), FALSE, "compilation_options", "^Compilation Options Score"},
    {N_("Speed-up if fully vectorised"), TRUE, "speedup_if_fully_vectorised", "Fully Vectorised"},
    {N_("Speed-up if arithmetic were vectorised"), TRUE, "speedup_if_fp_vect", "FP Vectorised"},
    {N_("Speed-up with arithmetic alone"), TRUE, "speedup_if_FP_only", "FP Arithmetic"},
    {N_("Speed-up without scalar integers"), TRUE, "speedup_if_clean", "No Scalar Integer"},
    {N_("Speed-up without branches in loops"), TRUE, "flow_complexity", "Flow Complexity"},
    {N_("Speed-up with perfect runtimes"), TRUE, "speedup_if_perfect_MPI_OMP_PTHREAD",
     "^Perfect OpenMP"},
    {N_("Speed-up with perfect balance too"), TRUE,
     "speedup_if_perfect_MPI_OMP_PTHREAD_LOAD_DISTRIBUTION", "Perfect Load Distribution"},
};

static double read_number(const char *text)
{
    double number = NAN;
    return text && rl_cell_read_value(text, &number, NULL) ? number : NAN;
}

/* The folder may hold other runs, or a newer one. Pages round to two decimals. */
static gboolean is_of_run(const char *wall_time, RlBuild *run)
{
    return !(fabs(read_number(wall_time) - rl_build_get_wall_time(run)) > 0.0051);
}

static gboolean read_folder(RlTree *tree, const char *folder, RlBuild *run, double *values)
{
    static const char *const names[] = {"global_metrics.csv", "global_metrics.lua"};
    for (guint name = 0; name < G_N_ELEMENTS(names); name++) {
        g_autofree char *path = g_build_filename(folder, names[name], NULL);
        g_autoptr(GHashTable) stated = rl_experiment_read_values(tree, path);
        if (!stated || !is_of_run(g_hash_table_lookup(stated, "application_time"), run))
            continue;
        for (guint i = 0; i < RL_N_GLOBAL_METRICS; i++)
            values[i] = read_number(g_hash_table_lookup(stated, rl_global_metrics[i].key));
        return TRUE;
    }
    return FALSE;
}

static gboolean read_experiment(RlTree *tree, RlBuild *run, double *values)
{
    g_autofree char *shared = g_build_filename(rl_build_get_origin(run), "shared", NULL);
    g_autoptr(GPtrArray) folders = rl_tree_list(tree, shared, NULL);
    /* A run that failed shifts the numbers of those after it. */
    g_ptr_array_insert(folders, 0,
                       g_strdup_printf("%s/run_%u", shared, rl_build_get_origin_index(run)));
    g_ptr_array_add(folders, g_strdup(shared));
    for (guint i = 0; i < folders->len; i++) {
        if (read_folder(tree, folders->pdata[i], run, values))
            return TRUE;
    }
    return FALSE;
}

/* The cell of a run in the first row that bears such a @title, or NULL. */
static const char *find_cell(const RlHtmlTable *table, const char *title, guint run)
{
    for (guint i = 0; i < table->rows->len; i++) {
        const GPtrArray *cells = ((RlHtmlRow *)table->rows->pdata[i])->cells;
        if (cells->len < 2 || !g_regex_match_simple(title, cells->pdata[0], 0, 0))
            continue;
        guint first = g_str_has_prefix(cells->pdata[1], "Potential") ? 2 : 1;
        return first + (gsize)run < cells->len ? cells->pdata[first + run] : NULL;
    }
    return NULL;
}

static void read_page(RlTree *tree, RlBuild *run, double *values)
{
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(tree, rl_build_get_origin(run));
    g_autoptr(RlHtmlPage) page =
        folder && folder->index ? rl_html_page_read(tree, folder->index, NULL, NULL) : NULL;
    const RlHtmlTable *table = page ? rl_html_page_find_table(page, "_tab_global_metrics") : NULL;
    guint column = rl_build_get_origin_index(run);
    if (!table || !is_of_run(find_cell(table, "^Total Time", column), run))
        return;
    for (guint i = 0; i < RL_N_GLOBAL_METRICS; i++)
        values[i] = read_number(find_cell(table, rl_global_metrics[i].title, column));
}

void rl_global_metrics_read(RlTree *tree, RlBuild *build, double *values)
{
    guint n_runs = rl_build_get_n_runs(build);
    g_autofree double *all = g_new(double, (gsize)n_runs *RL_N_GLOBAL_METRICS);
    g_autofree double *stated = g_new(double, n_runs);
    for (gsize run = 0; run < n_runs; run++) {
        double *own = all + run * RL_N_GLOBAL_METRICS;
        for (guint i = 0; i < RL_N_GLOBAL_METRICS; i++)
            own[i] = NAN;
        if (!read_experiment(tree, rl_build_get_run(build, run), own))
            read_page(tree, rl_build_get_run(build, run), own);
    }
    for (guint i = 0; i < RL_N_GLOBAL_METRICS; i++) {
        guint count = 0;
        for (gsize run = 0; run < n_runs; run++) {
            stated[count] = all[run * RL_N_GLOBAL_METRICS + i];
            count += !isnan(stated[count]);
        }
        values[i] = rl_sort_for_median(stated, count);
    }
}
