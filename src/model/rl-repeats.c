/* Folds a report with a column for each run into one with a column of medians for each build. */

#include "base/rl-median.h"
#include "model/rl-report-builder.h"
#include "model/rl-report-private.h"

static void reorder_cells(gpointer cells, gsize size, const guint *order, guint n_runs,
                          char *scratch)
{
    memcpy(scratch, cells, size * n_runs);
    for (guint i = 0; i < n_runs; i++)
        memcpy((char *)cells + i * size, scratch + order[i] * size, size);
}

static void reorder_runs(RlReport *runs, const guint *order)
{
    guint n_runs = runs->builds->len;
    g_autofree char *scratch = g_malloc_n(n_runs, MAX(sizeof(double), sizeof(gpointer)));
    GHashTable *sources = g_hash_table_new(NULL, NULL);
    for (guint symbol = 0; symbol < runs->symbols->len; symbol++) {
        for (guint i = 0; i < runs->columns->len; i++)
            reorder_cells(g_array_index(runs->columns, RlColumn, i).values + (gsize)symbol * n_runs,
                          sizeof(double), order, n_runs, scratch);
        for (guint run = 0; run < n_runs; run++) {
            const char *lines = rl_report_get_source(runs, symbol, order[run]);
            if (lines)
                g_hash_table_insert(sources, GUINT_TO_POINTER(symbol * n_runs + run),
                                    (char *)lines);
        }
    }
    g_hash_table_unref(runs->sources);
    runs->sources = sources;
    reorder_cells(runs->builds->pdata, sizeof(gpointer), order, n_runs, scratch);
}

static int compare_leaders(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint *leaders = data;
    return (int)leaders[*(const guint *)a] - (int)leaders[*(const guint *)b];
}

gboolean rl_report_gather_repeats(RlReport *runs)
{
    guint n_runs = runs->builds->len;
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree guint *leaders = g_new0(guint, n_runs);
    g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(guint), n_runs);
    gboolean is_gathered = TRUE;
    for (guint i = 0; i < n_runs; i++) {
        const char *id = rl_build_get_id(runs->builds->pdata[i]);
        if (!g_hash_table_contains(firsts, id))
            g_hash_table_insert(firsts, (char *)id, GUINT_TO_POINTER(i));
        leaders[i] = GPOINTER_TO_UINT(g_hash_table_lookup(firsts, id));
        is_gathered &= i == 0 || leaders[i] >= leaders[i - 1];
        g_array_append_val(order, i);
    }
    if (!is_gathered) {
        g_array_sort_with_data(order, compare_leaders, leaders);
        reorder_runs(runs, (const guint *)order->data);
    }
    return g_hash_table_size(firsts) < n_runs;
}

static void add_builds(RlReport *report, RlReport *runs)
{
    RlBuild **each = (RlBuild **)runs->builds->pdata;
    guint *first_runs = g_new0(guint, runs->builds->len + 1);
    for (guint build = 0, first = 0; first < runs->builds->len; first = first_runs[++build]) {
        guint end = first + 1;
        while (end < runs->builds->len &&
               g_str_equal(rl_build_get_id(each[end]), rl_build_get_id(each[first])))
            end++;
        g_ptr_array_add(report->builds, rl_build_new_median(each + first, end - first));
        first_runs[build + 1] = end;
    }
    report->runs = g_object_ref(runs);
    report->first_runs = first_runs;
    rl_report_take_caveats(report, runs);
}

/* A run that lacks a symbol spent no time in it, but says nothing about its threads or rates. */
static double find_median(const RlMetric *metric, const double *cells, guint n_runs,
                          double *scratch)
{
    guint n_values = 0;
    for (guint run = 0; run < n_runs; run++) {
        if (!isnan(cells[run]))
            scratch[n_values++] = cells[run];
    }
    while (metric->merge == RL_MERGE_SUM && n_values > 0 && n_values < n_runs)
        scratch[n_values++] = 0;
    return rl_sort_for_median(scratch, n_values);
}

static void fold_symbol(RlReportBuilder *builder, RlReport *runs, guint symbol, double *scratch)
{
    RlReport *report = rl_report_builder_peek(builder);
    for (guint build = 0; build < report->builds->len; build++) {
        guint first = report->first_runs[build];
        guint n_runs = report->first_runs[build + 1] - first;
        for (guint i = 0; i < runs->columns->len; i++) {
            const RlColumn *column = &g_array_index(runs->columns, RlColumn, i);
            const double *cells = column->values + (gsize)symbol * runs->builds->len + first;
            rl_report_builder_get_cells(builder, i, symbol)[build] =
                find_median(column->metric, cells, n_runs, scratch);
        }
        for (guint run = first + n_runs; run-- > first;)
            rl_report_builder_set_source(builder, symbol, build,
                                         rl_report_get_source(runs, symbol, run));
    }
}

RlReport *rl_report_fold_repeats(RlReport *runs, GError **error)
{
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(runs->name, runs->path, runs->format, runs->profiler);
    RlReport *report = rl_report_builder_peek(builder);
    g_autofree double *scratch = g_new(double, runs->builds->len);
    add_builds(report, runs);
    rl_report_builder_set_unit(builder, rl_report_get_unit(runs));
    for (guint i = 0; i < runs->columns->len; i++)
        rl_report_builder_add_column(builder, rl_report_get_metric(runs, i));
    for (guint symbol = 0; symbol < runs->symbols->len; symbol++) {
        if (rl_report_builder_add_symbol(builder, &rl_report_get_symbols(runs)[symbol], error) < 0)
            return NULL;
        fold_symbol(builder, runs, symbol, scratch);
    }

    report = rl_report_builder_finish(builder, error);
    for (guint build = 0; report && build < report->builds->len; build++) {
        guint n_runs = rl_build_get_n_runs(report->builds->pdata[build]);
        memcpy(scratch, runs->derived_times + report->first_runs[build], n_runs * sizeof *scratch);
        report->derived_times[build] = rl_sort_for_median(scratch, n_runs);
    }
    return report;
}

RlReport *rl_report_refold_repeats(RlReport *runs, RlReport *folded)
{
    RlReport *report = rl_report_borrow(folded);
    g_free(report->name);
    report->name = g_strdup(runs->name);
    add_builds(report, runs);
    return report;
}
