#include "analysis/comparison/rl-details.h"

#include "analysis/clock/rl-metrics.h"
#include "model/code/rl-loop-metric.h"

static void measure(RlDetails *self, const RlVerdict *verdict)
{
    RlReport *report = verdict->matching->report;
    g_autoptr(GPtrArray) metrics = rl_metrics_list(report);
    double *value = self->values = g_new(double, (gsize)metrics->len * verdict->n_builds);
    for (guint i = 0; i < metrics->len; i++) {
        const RlMetric *metric = metrics->pdata[i];
        if (!rl_metrics_is_measured(report, metric) && !rl_metric_is_time(metric))
            continue;
        if (rl_metric_is_for_loops(metric) && !self->row->loop &&
            metric != rl_comparison_get_metric(self->comparison))
            continue;
        RlMerger merger = rl_merger_for(verdict->matching, metric);
        gboolean is_shown = !self->row->members.slice || rl_metric_is_time(metric);
        for (guint build = 0; build < verdict->n_builds; build++) {
            value[build] = rl_merger_merge(&merger, self->row->members, verdict->builds[build]);
            is_shown |= !isnan(value[build]);
        }
        if (is_shown) {
            g_ptr_array_add(self->metrics, (RlMetric *)metric);
            value += verdict->n_builds;
        }
    }
}

static void add_part(RlDetails *self, const RlVerdict *verdict, const RlMerger *times, guint index)
{
    RlReport *report = verdict->matching->report;
    const RlEntry *entry = rl_matching_get_entry(verdict->matching, index);
    RlPart part = {&rl_report_get_symbols(report)[entry->symbol], index, 0, -1};
    for (guint build = 0; build < verdict->n_builds; build++) {
        double time =
            rl_entry_get_value(entry, times->values, times->n_builds, verdict->builds[build]);
        if (time > part.time && (self->build < 0 || self->build == (int)build)) {
            part.time = time;
            part.build = build;
        }
    }
    part.source = rl_report_get_source(report, entry->symbol, verdict->builds[part.build]);
    if (part.time >= 0)
        g_array_append_val(self->parts, part);
}

static int compare_parts(gconstpointer first, gconstpointer second)
{
    const RlPart *a = first;
    const RlPart *b = second;
    return (a->time < b->time) - (a->time > b->time);
}

RlDetails *rl_details_new(RlComparison *comparison, guint row, int build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlMerger times = rl_merger_for(verdict->matching, verdict->time_metric);
    RlDetails *self = g_new(RlDetails, 1);
    *self = (RlDetails){g_object_ref(comparison), rl_comparison_get_row(comparison, row), build,
                        g_ptr_array_new(), .parts = g_array_new(FALSE, FALSE, sizeof(RlPart))};
    measure(self, verdict);
    for (guint i = 0; !self->row->members.slice && i < self->row->members.length; i++)
        add_part(self, verdict, &times, self->row->members.entries[i]);
    g_array_sort(self->parts, compare_parts);
    return self;
}

void rl_details_free(RlDetails *self)
{
    g_array_unref(self->parts);
    g_ptr_array_unref(self->metrics);
    g_free(self->values);
    g_object_unref(self->comparison);
    g_free(self);
}
