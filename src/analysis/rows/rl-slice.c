#include "analysis/rows/rl-slice.h"

#include "model/code/rl-loop-metric.h"

void rl_slice_list_parts(const RlLoops *loops, const RlEntry *entry, GPtrArray *parts)
{
    guint n_parts = 0;
    const RlLoopPart *const *held = rl_loops_get_parts_in(loops, entry->symbol, &n_parts);
    for (guint i = 0; i < n_parts; i++) {
        if (entry->only_build == RL_EVERY_BUILD || entry->only_build == (int)held[i]->build)
            g_ptr_array_add(parts, (RlLoopPart *)held[i]);
    }
}

guint rl_slice_count_parts(const RlSlice *self, guint build)
{
    guint count = 0;
    for (guint i = 0; i < self->n_parts; i++)
        count += self->parts[i]->build == build;
    return count;
}

static double merge_vector_figure(const RlMerger *merger, RlMembers members, guint build)
{
    const RlLoops *loops = rl_loops_get(merger->matching->report);
    g_autoptr(GPtrArray) held = g_ptr_array_new();
    for (guint i = 0; !members.slice && i < members.length; i++)
        rl_slice_list_parts(loops, rl_matching_get_entry(merger->matching, members.entries[i]),
                            held);
    RlSlice all =
        members.slice ? *members.slice : (RlSlice){(const RlLoopPart **)held->pdata, held->len};
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(RlLoopPart));
    for (guint i = 0; i < all.n_parts; i++) {
        if (all.parts[i]->build == build)
            g_array_append_vals(parts, all.parts[i], 1);
    }
    RlLoopFigures sum = rl_loop_parts_sum((const RlLoopPart *)parts->data, parts->len);
    if (merger->metric == rl_metric_get_for_loops(RL_METRIC_VECTOR_RATIO))
        return sum.vector_ratio;
    return merger->metric == rl_metric_get_for_loops(RL_METRIC_VECTOR_LENGTH_USE)
               ? sum.vector_length_use
               : sum.speedup;
}

static double read_part(const RlMetric *metric, const RlLoopPart *part)
{
    if (rl_metric_is_time(metric))
        return rl_metric_is_elapsed(metric) ? part->elapsed : part->time;
    if (rl_metric_is(metric, RL_METRIC_COVERAGE))
        return part->coverage;
    if (rl_metric_is(metric, RL_METRIC_MAX_THREAD_TIME))
        return part->binary->figures[RL_LOOP_MAX_THREAD_TIME];
    return rl_metric_is(metric, RL_METRIC_THREADS) ? part->binary->figures[RL_LOOP_THREADS] : NAN;
}

static double read_outside(const RlMerger *merger, const RlLoops *loops, guint index, guint build)
{
    const RlEntry *entry = rl_matching_get_entry(merger->matching, index);
    double value = rl_entry_get_value(entry, merger->values, merger->n_builds, build);
    guint n_parts = 0;
    const RlLoopPart *const *parts = rl_loops_get_parts_in(loops, entry->symbol, &n_parts);
    for (guint i = 0; i < n_parts; i++) {
        if (parts[i]->build == build)
            value -= read_part(merger->metric, parts[i]);
    }
    return value < 0 ? 0 : value;
}

static double add(double sum, double value)
{
    if (isnan(value))
        return sum;
    return isnan(sum) ? value : sum + value;
}

double rl_slice_merge(const RlMerger *merger, RlMembers members, guint build)
{
    if (rl_metric_is_for_loops(merger->metric))
        return merge_vector_figure(merger, members, build);
    const RlSlice *self = members.slice;
    gboolean adds_up = merger->rule == RL_MERGE_SUM;
    if (!merger->values || (!adds_up && self->outside.length > 0))
        return NAN;

    double merged = NAN;
    for (guint i = 0; i < self->n_parts; i++) {
        if (self->parts[i]->build == build)
            merged = (adds_up ? add : fmax)(merged, read_part(merger->metric, self->parts[i]));
    }
    const RlLoops *loops = rl_loops_get(merger->matching->report);
    for (guint i = 0; i < self->outside.length; i++)
        merged = add(merged, read_outside(merger, loops, self->outside.entries[i], build));
    return rl_settle_sum(merged);
}
