#include "model/rl-sampling.h"

#include "base/rl-error.h"
#include "model/rl-report-builder.h"
#include "model/rl-report-private.h"

#include <glib/gi18n.h>

static RlBuild *build_of(const RlRun *run)
{
    return rl_report_get_build(run->report, run->build);
}

static double get_value(const RlRun *run, const RlMetric *metric, guint symbol)
{
    const double *values = rl_report_get_values(run->report, metric);
    return values[(gsize)symbol * rl_report_get_n_builds(run->report) + run->build];
}

static gboolean is_sampled(const RlSymbol *symbol, RlSampling sampling)
{
    return (symbol->stated_category == RL_CATEGORY_KERNEL) == (sampling == RL_SAMPLING_KERNEL);
}

/* The share of the run that is left. What no row holds is taken for user code. */
static double measure_share(const RlRun *run, RlSampling sampling)
{
    double kernel = 0;
    for (guint i = 0; i < rl_report_get_n_symbols(run->report); i++) {
        if (is_sampled(&rl_report_get_symbols(run->report)[i], RL_SAMPLING_KERNEL))
            kernel += fmax(get_value(run, rl_metric_get(RL_METRIC_TIME), i), 0);
    }
    double share = kernel / rl_report_get_derived_time(run->report, run->build);
    return sampling == RL_SAMPLING_KERNEL ? share : 1 - share;
}

static RlReportBuilder *start_part(const RlRun *run, RlSampling sampling, double share)
{
    RlReport *whole = run->report;
    RlReportBuilder *builder =
        rl_report_builder_new(rl_report_get_name(whole), rl_report_get_path(whole),
                              rl_report_get_format(whole), rl_report_get_profiler(whole));
    g_autoptr(RlBuild) build =
        rl_build_new(rl_build_get_name(build_of(run)), rl_build_get_full_name(build_of(run)));
    rl_build_copy_facts(build, build_of(run));
    rl_build_set_sampling(build, sampling);
    rl_build_set_profiled_time(build, share * rl_build_get_profiled_time(build));
    rl_build_set_samples(build, round(share * rl_build_get_samples(build)));
    rl_report_builder_add_build(builder, build);
    rl_report_builder_set_unit(builder, rl_report_get_unit(whole));
    rl_report_take_caveats(rl_report_builder_peek(builder), whole);
    rl_report_builder_note(
        builder, sampling == RL_SAMPLING_USER ? RL_CAVEAT_USER_ONLY : RL_CAVEAT_KERNEL_ONLY, NULL);
    return builder;
}

static RlReport *narrow(const RlRun *run, RlSampling sampling, GError **error)
{
    double share = measure_share(run, sampling);
    if (!(share > 0)) {
        rl_fail(error, RL_ERROR_INPUT,
                _("%s has no samples in the code to which other runs were limited, so they cannot "
                  "be compared"),
                rl_build_get_origin(build_of(run)));
        return NULL;
    }
    g_autoptr(RlReportBuilder) builder = start_part(run, sampling, share);
    for (guint from = 0; from < rl_report_get_n_symbols(run->report); from++) {
        const RlSymbol *symbol = &rl_report_get_symbols(run->report)[from];
        if (!is_sampled(symbol, sampling))
            continue;
        int to = rl_report_builder_add_symbol(builder, symbol, error);
        if (to < 0)
            return NULL;
        for (guint i = 0; i < rl_report_get_n_metrics(run->report); i++) {
            const RlMetric *metric = rl_report_get_metric(run->report, i);
            guint column = rl_report_builder_add_column(builder, metric);
            *rl_report_builder_get_cells(builder, column, to) =
                get_value(run, metric, from) /
                (rl_metric_is(metric, RL_METRIC_COVERAGE) ? share : 1);
        }
        rl_report_builder_set_source(builder, to, 0,
                                     rl_report_get_source(run->report, from, run->build));
    }
    return rl_report_builder_finish(builder, error);
}

GPtrArray *rl_runs_narrow_to_shared_sampling(RlRun *runs, guint n_runs, GError **error)
{
    RlSampling sampling = RL_SAMPLING_ALL;
    for (guint i = 0; i < n_runs && sampling == RL_SAMPLING_ALL; i++)
        sampling = rl_build_get_sampling(build_of(&runs[i]));

    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_object_unref);
    for (RlRun *run = runs; run < runs + n_runs; run++) {
        if (rl_build_get_sampling(build_of(run)) == sampling)
            continue;
        RlReport *part = narrow(run, sampling, error);
        if (!part)
            return NULL;
        g_ptr_array_add(parts, part);
        run->report = part;
        run->build = 0;
    }
    return g_steal_pointer(&parts);
}
