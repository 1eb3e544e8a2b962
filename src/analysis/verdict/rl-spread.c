#include "analysis/verdict/rl-spread.h"

#include "analysis/clock/rl-metrics.h"

static void extend(RlRange *range, double value)
{
    *range = (RlRange){fmin(range->low, value), fmax(range->high, value)};
}

RlRange rl_spread_of_total(const RlStanding *standing)
{
    RlRange range = {NAN, NAN};
    for (guint run = 0; standing->n_runs > 1 && run < standing->n_runs; run++) {
        if (!rl_standing_is_disturbed(standing, run))
            extend(&range, standing->run_totals[run]);
    }
    return range;
}

RlRange rl_spread_of_row(const RlVerdict *verdict, const RlRow *row, const RlMetric *metric,
                         guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    RlReport *report = verdict->matching->report;
    const double *values = rl_metrics_get_run_values(report, metric);
    RlRange range = {NAN, NAN};
    if (standing->n_runs < 2 || !values || row->members.slice || metric->merge != RL_MERGE_SUM ||
        isnan(row->values[build]))
        return range;

    gsize stride = rl_report_get_n_builds(rl_report_get_runs(report));
    values += rl_report_get_first_run(report, verdict->builds[build]);
    for (guint run = 0; run < standing->n_runs; run++) {
        double sum = 0;
        for (guint i = 0; i < row->members.length; i++) {
            const RlEntry *entry =
                rl_matching_get_entry(verdict->matching, row->members.entries[i]);
            if (entry->only_build == RL_EVERY_BUILD ||
                entry->only_build == (int)verdict->builds[build])
                sum += fmax(values[entry->symbol * stride + run], 0);
        }
        if (!rl_standing_is_disturbed(standing, run))
            extend(&range, sum);
    }
    return range;
}
