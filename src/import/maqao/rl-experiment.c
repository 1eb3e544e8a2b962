/* The folder of a MAQAO experiment: a build for each run that is no repeat. */

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/maqao/rl-experiment-loops.h"
#include "import/maqao/rl-experiment-private.h"
#include "import/maqao/rl-maqao-folders.h"
#include "import/rl-readers.h"
#include "model/rl-combine.h"

#include <glib/gi18n.h>

#define UNNUMBERED (-1)

/* A run that was started, whether or not it ended well. */
typedef struct {
    int number;
    /* "run_2", or the name of its folder when it has no number. */
    char *label;
    /* The folder that has its function table, or NULL. */
    char *tables;
    /* NULL unless it has been read. */
    RlReportBuilder *builder;
    char *given_name;
    GError *failure;
} Run;

static void free_run(gpointer data)
{
    Run *run = data;
    g_free(run->label);
    g_free(run->tables);
    g_clear_pointer(&run->builder, rl_report_builder_free);
    g_free(run->given_name);
    g_clear_error(&run->failure);
    g_free(run);
}

static int read_run_number(const char *name)
{
    const char *mark = g_strrstr(name, "run_");
    guint64 number = 0;
    if (!mark || !g_ascii_string_to_unsigned(mark + strlen("run_"), 10, 0, G_MAXINT, &number, NULL))
        return UNNUMBERED;
    return (int)number;
}

static Run *ensure_run(GPtrArray *runs, int number, const char *name)
{
    for (guint i = 0; number != UNNUMBERED && i < runs->len; i++) {
        if (((Run *)runs->pdata[i])->number == number)
            return runs->pdata[i];
    }
    Run *run = g_new0(Run, 1);
    run->number = number;
    run->label =
        number == UNNUMBERED ? g_utf8_make_valid(name, -1) : g_strdup_printf("run_%d", number);
    g_ptr_array_add(runs, run);
    return run;
}

static void add_entry(GPtrArray *runs, RlTree *tree, const char *path)
{
    const char *name = rl_path_get_name(path);
    gboolean is_lprof = g_str_has_prefix(name, "lprof");
    if (!is_lprof && !g_str_has_prefix(name, "run_"))
        return;
    g_autofree char *table = g_build_filename(path, RL_FUNCTION_TABLE, NULL);
    /* A table that is out of reach counts, so that reading it gives the cause. */
    gboolean has_table = is_lprof && rl_tree_get_kind(tree, table) != RL_ENTRY_NONE;
    int number = read_run_number(name);
    if (number == UNNUMBERED && !has_table)
        return;

    Run *run = ensure_run(runs, number, name);
    if (has_table && g_strcmp0(path, run->tables) > 0) {
        g_free(run->tables);
        run->tables = g_strdup(path);
    }
}

static int compare_runs(gconstpointer first, gconstpointer second)
{
    const Run *a = *(Run *const *)first;
    const Run *b = *(Run *const *)second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return strcmp(a->label, b->label);
}

static GPtrArray *find_runs(RlTree *tree, const char *folder)
{
    GPtrArray *runs = g_ptr_array_new_with_free_func(free_run);
    g_autofree char *shared = g_build_filename(folder, "shared", NULL);
    g_autoptr(GPtrArray) paths = rl_tree_list(tree, shared, NULL);
    for (guint i = 0; i < paths->len; i++)
        add_entry(runs, tree, paths->pdata[i]);
    g_ptr_array_sort(runs, compare_runs);
    return runs;
}

static guint count_tables(RlTree *tree, const char *folder)
{
    g_autoptr(GPtrArray) runs = find_runs(tree, folder);
    guint count = 0;
    for (guint i = 0; i < runs->len; i++)
        count += ((Run *)runs->pdata[i])->tables != NULL;
    return count;
}

/* Copies often lack some of these files. The first that tells the kind of experiment decides. */
static gboolean is_stability(RlTree *tree, const char *folder)
{
    static const struct {
        const char *file;
        const char *any_kind;
        const char *stability;
    } signs[] = {
        {"OTTER/input_manifest.csv", ";report_type;", ";report_type;stability"},
        {"shared/run_0/local_vars.csv", "_one_html", "_stability_one_html"},
        {"shared/run_0/local_vars.txt", "_one_html", "_stability_one_html"},
        {"last_command.txt", "maqao", " -S1 "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        g_autofree char *path = g_build_filename(folder, signs[i].file, NULL);
        g_autofree char *head = rl_tree_read_head(tree, path, NULL, NULL);
        if (head && strstr(head, signs[i].any_kind))
            return strstr(head, signs[i].stability) != NULL;
    }
    return FALSE;
}

/* Metadata straight in "shared" is that of the only run. */
static char *dup_metadata_folder(const Run *run, gboolean is_alone)
{
    if (run->number != UNNUMBERED)
        return g_build_filename("shared", run->label, NULL);
    return is_alone ? g_strdup("shared") : NULL;
}

static gboolean read_run(const RlInput *input, Run *run, gboolean is_alone, GError **error)
{
    if (!run->tables) {
        rl_fail(error, RL_ERROR_INPUT, _("the run left no function table"));
        return rl_error_locate(error, input->path, 0);
    }
    const char *names[] = {is_alone ? input->name : run->label, NULL};
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(names[0], input->path, input->format, RL_PROFILER_MAQAO);
    if (!rl_report_builder_set_builds(builder, names, error) ||
        !rl_experiment_read_functions(builder, input->tree, run->tables, error))
        return FALSE;
    g_autofree char *metadata = dup_metadata_folder(run, is_alone);
    run->given_name = rl_experiment_read_facts(builder, input->tree, input->path, metadata);
    rl_experiment_offer_loops(rl_report_get_build(rl_report_builder_peek(builder), 0), input->tree,
                              input->path, run->tables, metadata);
    run->builder = g_steal_pointer(&builder);
    return TRUE;
}

static void note_failure(RlReportBuilder *builder, const RlInput *input, const Run *run)
{
    const char *cause = run->failure->message;
    if (g_str_has_prefix(cause, input->path))
        cause += strlen(input->path);
    g_autofree char *shown = g_utf8_make_valid(cause + strspn(cause, "/: "), -1);
    rl_report_builder_note(builder, RL_CAVEAT_RUN_LEFT_OUT, run->label, shown, NULL);
}

/* Keeps the runs that can be read, and gives the first a caveat for each of the others. */
static gboolean read_runs(const RlInput *input, GPtrArray *runs, GError **error)
{
    gboolean is_alone = runs->len == 1;
    g_autoptr(GPtrArray) failed = g_ptr_array_new_with_free_func(free_run);
    for (guint i = 0; i < runs->len;) {
        Run *run = runs->pdata[i];
        if (g_cancellable_set_error_if_cancelled(input->cancellable, error))
            return FALSE;
        if (read_run(input, run, is_alone, &run->failure))
            i++;
        else
            g_ptr_array_add(failed, g_ptr_array_steal_index(runs, i));
    }
    for (guint i = 0; i < failed->len; i++) {
        Run *run = failed->pdata[i];
        if (runs->len > 0) {
            note_failure(((Run *)runs->pdata[0])->builder, input, run);
        } else if (run->tables) {
            g_propagate_error(error, g_steal_pointer(&run->failure));
            return FALSE;
        }
    }
    if (runs->len > 0)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("no run has a function table"));
    return rl_error_locate(error, input->path, 0);
}

static RlReport *compare(const RlInput *input, GPtrArray *runs, GError **error)
{
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) builds = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        RlReportBuilder *builder = ((Run *)runs->pdata[i])->builder;
        RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
        rl_build_set_origin(build, input->path, i);
        RlReport *report = rl_report_builder_finish(builder, error);
        if (!report)
            return NULL;
        g_ptr_array_add(reports, report);
        g_ptr_array_add(builds, build);
    }
    g_auto(GStrv) names = rl_experiment_name_runs(builds);
    g_autofree RlRun *parts = g_new0(RlRun, runs->len);
    gboolean are_repeats = is_stability(input->tree, input->path);
    for (guint i = 0; i < runs->len; i++) {
        const char *given = ((Run *)runs->pdata[i])->given_name;
        const char *name = given || !names ? given : names[i];
        parts[i] = (RlRun){reports->pdata[i], 0, are_repeats ? input->name : name,
                           .stands_apart = !are_repeats};
    }
    return rl_report_combine(input->name, input->path, parts, runs->len, error);
}

static RlReport *read_experiment(const RlInput *input, GError **error)
{
    g_autoptr(GPtrArray) runs = find_runs(input->tree, input->path);
    gboolean is_alone = runs->len == 1;
    if (!read_runs(input, runs, error))
        return NULL;
    RlReport *report = is_alone ? rl_report_builder_finish(((Run *)runs->pdata[0])->builder, error)
                                : compare(input, runs, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}

static RlMatch match(const RlTreeEntry *entry)
{
    guint n_runs = entry->is_folder ? count_tables(entry->tree, entry->path) : 0;
    if (n_runs == 0)
        return (RlMatch){RL_SCORE_NONE};
    return (RlMatch){RL_SCORE_SURE, n_runs == 1 || is_stability(entry->tree, entry->path)};
}

/* From the "shared" folder, or from lprof's folders and tables in it. */
static char *dup_whole(RlTree *tree, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_strdup(path);
    while (g_str_has_prefix(rl_path_get_name(absolute), "lprof")) {
        rl_path_move_up(&absolute);
        rl_path_move_up(&folder);
    }
    rl_path_move_up(&folder);
    return g_str_has_suffix(absolute, "/shared") && rl_tree_has(tree, path, NULL) &&
                   count_tables(tree, folder) > 0
               ? g_steal_pointer(&folder)
               : NULL;
}

static const char *const part_names[] = {"lprof_functions*.csv",
                                         "lprof_loops.csv",
                                         "expert_loops.csv",
                                         "*_cqa.csv",
                                         "global_metrics.*",
                                         "expert_run.csv",
                                         "local_vars.*",
                                         "config.*",
                                         "input_manifest.csv",
                                         "last_command.txt",
                                         NULL};

const RlReader rl_experiment_reader = {
    .id = "maqao-experiment",
    .label = N_("MAQAO experiment folders"),
    .match = match,
    .read = read_experiment,
    .parts = part_names,
    .describe = rl_maqao_describe,
    .claims = rl_maqao_is_part,
    .dup_whole = dup_whole,
};

static RlMatch match_failed(const RlTreeEntry *entry)
{
    gboolean is_started = entry->is_folder && rl_maqao_is_experiment(entry->tree, entry->path);
    return (RlMatch){is_started ? RL_SCORE_HINT : RL_SCORE_NONE};
}

const RlReader rl_failed_experiment_reader = {
    .match = match_failed,
    .refusal = N_("this MAQAO experiment has no lprof_functions.csv and no page of functions: "
                  "the run failed, was stopped or was not copied whole"),
    .claims = rl_maqao_is_asset,
};

static RlMatch match_stray_table(const RlTreeEntry *entry)
{
    return (RlMatch){strstr(entry->text, "module;function_name;") ? RL_SCORE_HINT : RL_SCORE_NONE};
}

const RlReader rl_stray_maqao_table_reader = {
    .match = match_stray_table,
    .refusal = N_("this MAQAO table is read only as part of its experiment folder"),
};
