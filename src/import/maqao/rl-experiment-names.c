#include "import/maqao/rl-experiment-private.h"

/* Flags and saved reviews refer to builds by name, so these are the same in every language. */

typedef char *(*Namer)(RlBuild *build);

static char *name_by_count(RlBuild *build, RlFact fact, const char *one, const char *many)
{
    const char *count = rl_build_get_fact(build, fact);
    return count ? g_strjoin(" ", count, g_str_equal(count, "1") ? one : many, NULL) : NULL;
}

static char *name_by_program(RlBuild *build)
{
    const char *program = rl_build_get_fact(build, RL_FACT_PROGRAM);
    return program ? g_path_get_basename(program) : NULL;
}

static char *name_by_processes(RlBuild *build)
{
    return name_by_count(build, RL_FACT_PROCESSES, "process", "processes");
}

static char *name_by_threads(RlBuild *build)
{
    return name_by_count(build, RL_FACT_THREADS, "thread", "threads");
}

static char *name_by_both(RlBuild *build)
{
    g_autofree char *processes = name_by_processes(build);
    g_autofree char *threads = name_by_threads(build);
    return processes && threads ? g_strjoin(" with ", processes, threads, NULL) : NULL;
}

static GStrv name_all(GPtrArray *builds, Namer namer)
{
    g_auto(GStrv) names = g_new0(char *, builds->len + 1);
    for (guint i = 0; i < builds->len; i++) {
        g_autofree char *name = namer(builds->pdata[i]);
        if (!name || g_strv_contains((const char *const *)names, name))
            return NULL;
        names[i] = g_steal_pointer(&name);
    }
    return g_steal_pointer(&names);
}

GStrv rl_experiment_name_runs(GPtrArray *builds)
{
    static const Namer namers[] = {name_by_program, name_by_processes, name_by_threads,
                                   name_by_both};
    GStrv names = NULL;
    for (guint i = 0; builds->len > 1 && !names && i < G_N_ELEMENTS(namers); i++)
        names = name_all(builds, namers[i]);
    return names;
}
