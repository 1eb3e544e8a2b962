#include "chart/rl-chart-kind.h"

#define AS_ADDRESS(name, id, pick, traits) &rl_##id##_kind,

const RlChartKind *rl_chart_kind_get(RlKind kind)
{
    static const RlChartKind *const kinds[] = {RL_FOR_EACH_KIND(AS_ADDRESS)};
    return kinds[kind];
}

gboolean rl_chart_kind_has_data(RlKind kind, const RlChartInput *input)
{
    const RlChartKind *self = rl_chart_kind_get(kind);
    return !self->has_data || self->has_data(input);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return (int)rl_chart_kind_get(*(const RlKind *)a)->place -
           (int)rl_chart_kind_get(*(const RlKind *)b)->place;
}

GArray *rl_chart_kinds_list_placed(void)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(RlKind));
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (rl_chart_kind_get(kind)->place > 0)
            g_array_append_val(kinds, kind);
    }
    g_array_sort(kinds, compare_places);
    return kinds;
}

GPtrArray *rl_chart_kinds_list_ids(void)
{
    GPtrArray *ids = g_ptr_array_new();
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (rl_chart_kind_get(kind)->showing != RL_SHOWN_AS_TABLE)
            g_ptr_array_add(ids, (char *)rl_kind_get_id(kind));
    }
    return ids;
}

RlComparison *rl_chart_input_compare(const RlChartInput *input)
{
    return input->comparison ? g_object_ref(input->comparison)
                             : rl_comparison_new(input->report, input->view);
}
