#include "model/rl-dimension.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
    const char *label;
    RlFact fact;
    /* The id, then what else people call it. */
    const char *words[7];
} dimensions[RL_N_DIMENSIONS] = {
    [RL_BY_CASE] = {N_("Case"), RL_N_FACTS, {"case"}},
    [RL_BY_DATE] = {N_("Date"), RL_FACT_DATE, {"date", "night", "timestamp"}},
    [RL_BY_MACHINE] = {N_("Machine"), RL_FACT_HOST, {"machine", "host", "hostname"}},
    [RL_BY_PROCESSES] = {N_("Processes"),
                         RL_FACT_PROCESSES,
                         {"processes", "ranks", "np", "procs", "nprocs", "nranks"}},
    [RL_BY_THREADS] = {N_("Threads"),
                       RL_FACT_THREADS,
                       {"threads", "nthreads", "num_threads", "omp_num_threads"}},
    [RL_BY_COMPILER] = {N_("Compiler"), RL_FACT_COMPILER, {"compiler"}},
    [RL_BY_FLAGS] = {N_("Flags"), RL_FACT_FLAGS, {"flags", "cflags"}},
    [RL_BY_BUILD] = {N_("Build"), RL_N_FACTS, {"build"}},
};

const char *rl_dimension_get_id(RlDimension dimension)
{
    return dimensions[dimension].words[0];
}

const char *rl_dimension_get_label(RlDimension dimension)
{
    return _(dimensions[dimension].label);
}

RlFact rl_dimension_get_fact(RlDimension dimension)
{
    return dimensions[dimension].fact;
}

RlDimensionType rl_dimension_get_type(RlDimension dimension)
{
    RlFact fact = dimensions[dimension].fact;
    return fact < RL_N_FACTS ? rl_fact_get_dimension_type(fact) : RL_DIMENSION_NAME;
}

RlDimension rl_dimension_find(const char *word)
{
    for (RlDimension dimension = 0; word && dimension < RL_N_DIMENSIONS; dimension++) {
        for (const char *const *known = dimensions[dimension].words; *known; known++) {
            if (g_ascii_strcasecmp(word, *known) == 0)
                return dimension;
        }
    }
    return RL_N_DIMENSIONS;
}

GPtrArray *rl_dimensions_list_ids(void)
{
    GPtrArray *ids = g_ptr_array_new();
    for (RlDimension dimension = RL_N_DIMENSIONS; dimension-- > 0;)
        g_ptr_array_add(ids, (char *)rl_dimension_get_id(dimension));
    return ids;
}

RlValue rl_dimension_read(RlDimension dimension, const char *text)
{
    RlFact fact = dimensions[dimension].fact;
    return fact < RL_N_FACTS ? rl_fact_read(fact, text) : (RlValue){text, NAN};
}

char *rl_dimension_dup_label(RlDimension dimension, RlValue value)
{
    if (!value.text)
        return g_strdup(_("unknown"));
    if (rl_dimension_get_type(dimension) != RL_DIMENSION_NUMBER || isnan(value.number))
        return g_strdup(value.text);
    guint count = (guint)value.number;
    return dimension == RL_BY_THREADS
               ? g_strdup_printf(ngettext("%u thread", "%u threads", count), count)
               : g_strdup_printf(ngettext("%u process", "%u processes", count), count);
}
