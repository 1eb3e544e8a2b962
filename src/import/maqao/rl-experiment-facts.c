#include "import/maqao/rl-experiment-private.h"
#include "import/maqao/rl-maqao-terms.h"
#include "import/rl-cells.h"

#include <math.h>

typedef enum {
    WALL_TIME,
    PROFILED_TIME,
    PROCESSES,
    THREADS,
    N_NUMBERS,
    COMPILATION = N_NUMBERS,
    PROGRAM,
    PROCESSOR,
    HOST,
    DATE,
    VERSION,
    RUN_NAME,
    N_FIELDS,
} Field;

/* What each generation calls a field. */
static const char *const keys[N_FIELDS][2] = {
    [WALL_TIME] = {"application_time", "time"},
    [PROFILED_TIME] = {"profiled_time"},
    [PROCESSES] = {"number_processes", "nb_processes"},
    [THREADS] = {"nb_threads", "max_nb_threads"},
    [COMPILATION] = {"compilation_flags"},
    [PROGRAM] = {"executable", "binary"},
    [PROCESSOR] = {"cpui_model_name", "uarchitecture"},
    [HOST] = {"hostname"},
    [DATE] = {"timestamp", "one_lprof_timestamp"},
    [VERSION] = {"maqao_version"},
    [RUN_NAME] = {"base_run_name", "__name"},
};

/* The first file to state a field decides. Settings say what was asked, not what was measured. */
static const struct {
    const char *name;
    gboolean has_numbers;
} run_files[] = {
    {"global_metrics.csv", TRUE}, {"global_metrics.lua", TRUE}, {"expert_run.csv", TRUE},
    {"local_vars.txt", FALSE},    {"local_vars.csv", FALSE},    {"config.json", FALSE},
    {"config.lua", FALSE},
};

static const char *const experiment_files[] = {"static_data/local_vars.txt",
                                               "static_data/local_vars.csv", "local_vars.txt"};

typedef struct {
    RlReportBuilder *builder;
    RlTree *tree;
    const char *folder;
    char *fields[N_FIELDS];
} Facts;

static gboolean is_stated(const char *text)
{
    return text && *text && !g_str_has_prefix(text, "Not ");
}

static gboolean take_field(Facts *self, Field field, const char *text)
{
    if (self->fields[field] || !is_stated(text))
        return TRUE;
    double number = 1;
    if (field < N_NUMBERS && !rl_cell_read_value(text, &number, NULL))
        return FALSE;
    if (number > 0)
        self->fields[field] = g_strdup(text);
    return TRUE;
}

static void read_file(Facts *self, const char *name, gboolean has_numbers)
{
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    if (!rl_tree_has(self->tree, path, NULL))
        return;
    g_autoptr(GHashTable) values = rl_experiment_read_values(self->tree, path);
    gboolean sound = values != NULL;
    for (Field field = has_numbers ? 0 : N_NUMBERS; values && field < N_FIELDS; field++) {
        for (guint i = 0; i < G_N_ELEMENTS(keys[field]) && keys[field][i]; i++)
            sound &= take_field(self, field, g_hash_table_lookup(values, keys[field][i]));
    }
    if (!sound)
        rl_report_builder_note(self->builder, RL_CAVEAT_DETAILS_DAMAGED,
                               rl_report_get_name(rl_report_builder_peek(self->builder)), name,
                               NULL);
}

static double get_number(Facts *self, Field field)
{
    return self->fields[field] ? g_ascii_strtod(self->fields[field], NULL) : NAN;
}

/* The files of weak and of strong scaling are alike; "-WS" alone means strong. */
static gboolean is_weak_scaling(Facts *self)
{
    g_autofree char *path = g_build_filename(self->folder, "last_command.txt", NULL);
    g_autofree char *command = rl_tree_read_head(self->tree, path, NULL, NULL);
    return command && (strstr(command, "--with-scalability=weak") || strstr(command, "-WS=weak"));
}

static void describe_build(Facts *self, RlBuild *build)
{
    rl_build_set_wall_time(build, get_number(self, WALL_TIME));
    rl_build_set_profiled_time(build, get_number(self, PROFILED_TIME));
    rl_maqao_set_compilation(build, self->fields[COMPILATION]);
    rl_build_set_fact(build, RL_FACT_PROGRAM, self->fields[PROGRAM]);
    rl_build_set_fact(build, RL_FACT_PROCESSOR, self->fields[PROCESSOR]);
    rl_build_set_fact(build, RL_FACT_HOST, self->fields[HOST]);
    rl_build_set_fact(build, RL_FACT_PROCESSES, self->fields[PROCESSES]);
    rl_build_set_fact(build, RL_FACT_THREADS, self->fields[THREADS]);
    rl_build_set_fact(build, RL_FACT_DATE, self->fields[DATE]);
    rl_build_set_fact(build, RL_FACT_SCALING, is_weak_scaling(self) ? "weak" : NULL);
    if (self->fields[VERSION]) {
        g_autofree char *profiler = g_strconcat("MAQAO ", self->fields[VERSION], NULL);
        rl_build_set_fact(build, RL_FACT_PROFILER, profiler);
    }
}

char *rl_experiment_read_facts(RlReportBuilder *builder, RlTree *tree, const char *folder,
                               const char *run)
{
    Facts facts = {.builder = builder, .tree = tree, .folder = folder};
    for (guint i = 0; run && i < G_N_ELEMENTS(run_files); i++) {
        g_autofree char *name = g_build_filename(run, run_files[i].name, NULL);
        read_file(&facts, name, run_files[i].has_numbers);
    }
    /* These files describe the run only in experiments from before runs had folders. */
    for (guint i = 0; i < G_N_ELEMENTS(experiment_files); i++)
        read_file(&facts, experiment_files[i], g_strcmp0(run, "shared") == 0);
    describe_build(&facts, rl_report_get_build(rl_report_builder_peek(builder), 0));

    const char *stated = facts.fields[RUN_NAME];
    char *name =
        stated && !g_regex_match_simple("^run_\\d+$", stated, 0, 0) ? g_strdup(stated) : NULL;
    for (Field field = 0; field < N_FIELDS; field++)
        g_free(facts.fields[field]);
    return name;
}
