#include "analysis/clock/rl-metrics.h"

#include "analysis/clock/rl-clock.h"
#include "analysis/loops/rl-loops.h"
#include "model/code/rl-loop-metric.h"

static gboolean has_clock(RlReport *report)
{
    return rl_clock_get(report)->quality != RL_CLOCK_UNMEASURED;
}

static const RlMetric *fit(RlReport *report, const RlMetric *metric)
{
    double longest = 0;
    for (guint build = 0; build < rl_report_get_n_builds(report); build++)
        longest = fmax(fmax(longest, rl_build_get_wall_time(rl_report_get_build(report, build))),
                       rl_report_get_derived_time(report, build));
    return rl_metric_fit(metric, longest);
}

GPtrArray *rl_metrics_list(RlReport *report)
{
    GPtrArray *metrics = g_ptr_array_new();
    if (has_clock(report))
        g_ptr_array_add(metrics, (RlMetric *)rl_metrics_get_clock(report));
    for (guint i = 0; i < rl_report_get_n_metrics(report); i++)
        g_ptr_array_add(metrics, (RlMetric *)fit(report, rl_report_get_metric(report, i)));
    for (RlLoopMetric which = 0; which < RL_N_LOOP_METRICS && rl_loops_are_offered(report); which++)
        g_ptr_array_add(metrics, (RlMetric *)rl_metric_get_for_loops(which));
    return metrics;
}

const RlMetric *rl_metrics_get_clock(RlReport *report)
{
    return has_clock(report)
               ? fit(report,
                     rl_metric_get_elapsed(rl_clock_get(report)->quality == RL_CLOCK_ESTIMATED))
               : rl_metrics_get_stated_time(report);
}

const RlMetric *rl_metrics_get_stated_time(RlReport *report)
{
    return fit(report, rl_report_get_time_metric(report));
}

const RlMetric *rl_metrics_choose(RlReport *report, const char *id)
{
    const RlMetric *metric = rl_report_find_metric(report, id);
    if (!metric)
        metric = rl_metric_find_known(id);
    if (!*id || (rl_metric_is_elapsed(metric) && has_clock(report)))
        return rl_metrics_get_clock(report);
    return metric ? fit(report, metric) : rl_metric_intern(id);
}

const double *rl_metrics_get_values(RlReport *report, const RlMetric *metric)
{
    return rl_metric_is_elapsed(metric) ? rl_clock_get_elapsed(report)->values
                                        : rl_report_get_values(report, metric);
}

const double *rl_metrics_get_run_values(RlReport *report, const RlMetric *metric)
{
    return rl_metric_is_elapsed(metric) ? rl_clock_get_elapsed(report)->run_values
                                        : rl_report_get_values(rl_report_get_runs(report), metric);
}

/* The stated metric that is measured exactly where @metric is, or NULL. */
static const RlMetric *find_witness(RlReport *report, const RlMetric *metric)
{
    if (rl_metric_is_for_loops(metric))
        return rl_loops_are_offered(report) ? rl_report_get_time_metric(report) : NULL;
    if (!rl_metric_is_elapsed(metric))
        return metric;
    return has_clock(report) ? rl_report_get_time_metric(report) : NULL;
}

gboolean rl_metrics_is_measured_in(RlReport *report, const RlMetric *metric, guint build)
{
    const RlMetric *witness = find_witness(report, metric);
    return witness && rl_report_is_measured_in(report, witness, build);
}

gboolean rl_metrics_is_measured(RlReport *report, const RlMetric *metric)
{
    const RlMetric *witness = find_witness(report, metric);
    return witness && rl_report_is_measured(report, witness);
}
