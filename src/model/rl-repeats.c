/* Folds a report with a column for each run into one with a column of medians for each build. */

#include "base/rl-median.h"
#include "model/rl-report-builder.h"
#include "model/rl-report-private.h"

static guint *add_builds(RlReportBuilder *builder, RlReport *runs)
{
    RlBuild **each = (RlBuild **)runs->builds->pdata;
    guint *first_runs = g_new0(guint, runs->builds->len + 1);
    for (guint build = 0, first = 0; first < runs->builds->len; first = first_runs[++build]) {
        guint end = first + 1;
        while (end < runs->builds->len && rl_build_is_repeat(each[end]))
            end++;
        g_autoptr(RlBuild) folded = rl_build_new_median(each + first, end - first);
        rl_report_builder_add_build(builder, folded);
        first_runs[build + 1] = end;
    }
    return first_runs;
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
    report->runs = g_object_ref(runs);
    report->first_runs = add_builds(builder, runs);
    rl_report_builder_set_unit(builder, rl_report_get_unit(runs));
    for (guint i = 0; i < runs->columns->len; i++)
        rl_report_builder_add_column(builder, rl_report_get_metric(runs, i));
    for (const char *const *caveat = rl_report_get_caveats(runs); *caveat; caveat++)
        rl_report_builder_add_caveat(builder, *caveat);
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
