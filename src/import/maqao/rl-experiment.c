#include "import/maqao/rl-experiment.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"
#include "import/maqao/rl-experiment-private.h"
#include "model/rl-combine.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define FORMAT "maqao-experiment"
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
} Run;

static void free_run(gpointer data)
{
    Run *run = data;
    g_free(run->label);
    g_free(run->tables);
    g_clear_pointer(&run->builder, rl_report_builder_free);
    g_free(run->given_name);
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

static void add_entry(GPtrArray *runs, const char *shared, const char *name)
{
    gboolean is_lprof = g_str_has_prefix(name, "lprof");
    if (!is_lprof && !g_str_has_prefix(name, "run_"))
        return;
    g_autofree char *table = g_build_filename(shared, name, RL_FUNCTION_TABLE, NULL);
    /* A table that is out of reach counts, so that reading it gives the cause. */
    gboolean has_table =
        is_lprof && (g_access(table, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR));
    int number = read_run_number(name);
    if (number == UNNUMBERED && !has_table)
        return;

    Run *run = ensure_run(runs, number, name);
    g_autofree char *tables = g_path_get_dirname(table);
    /* Of two tables for one run, the choice must not depend on the order of the listing. */
    if (has_table && g_strcmp0(tables, run->tables) > 0) {
        g_free(run->tables);
        run->tables = g_steal_pointer(&tables);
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

static GPtrArray *find_runs(const char *folder)
{
    GPtrArray *runs = g_ptr_array_new_with_free_func(free_run);
    g_autofree char *shared = g_build_filename(folder, "shared", NULL);
    g_autoptr(GDir) dir = g_dir_open(shared, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        add_entry(runs, shared, name);
    g_ptr_array_sort(runs, compare_runs);
    return runs;
}

guint rl_experiment_count_runs(const char *folder)
{
    g_return_val_if_fail(folder != NULL, 0);

    g_autoptr(GPtrArray) runs = find_runs(folder);
    guint count = 0;
    for (guint i = 0; i < runs->len; i++)
        count += ((Run *)runs->pdata[i])->tables != NULL;
    return count;
}

/* Copies often lack some of these files. The first that tells the kind of experiment decides. */
gboolean rl_experiment_is_stability(const char *folder)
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
        g_autofree char *head = rl_text_file_read_head(path, NULL);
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
        rl_report_builder_new(names[0], input->path, FORMAT, RL_PROFILER_MAQAO);
    if (!rl_report_builder_set_builds(builder, names, error) ||
        !rl_experiment_read_functions(builder, run->tables, error))
        return FALSE;
    g_autofree char *metadata = dup_metadata_folder(run, is_alone);
    run->given_name = rl_experiment_read_facts(builder, input->path, metadata);
    run->builder = g_steal_pointer(&builder);
    return TRUE;
}

static char *describe_failure(const RlInput *input, const Run *run, const GError *error)
{
    const char *cause = error->message;
    if (g_str_has_prefix(cause, input->path))
        cause += strlen(input->path);
    g_autofree char *shown = g_utf8_make_valid(cause + strspn(cause, "/: "), -1);
    return g_strdup_printf(_("Run %s is left out (%s)."), run->label, shown);
}

/* Keeps the runs that can be read, and gives the first a caveat for each of the others. */
static gboolean read_runs(const RlInput *input, GPtrArray *runs, GError **error)
{
    gboolean is_alone = runs->len == 1;
    g_autoptr(GPtrArray) caveats = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) first_failure = NULL;
    for (guint i = 0; i < runs->len;) {
        Run *run = runs->pdata[i];
        g_autoptr(GError) failure = NULL;
        if (g_cancellable_set_error_if_cancelled(input->cancellable, error))
            return FALSE;
        if (read_run(input, run, is_alone, &failure)) {
            i++;
            continue;
        }
        g_ptr_array_add(caveats, describe_failure(input, run, failure));
        if (!first_failure && run->tables)
            first_failure = g_steal_pointer(&failure);
        g_ptr_array_remove_index(runs, i);
    }
    if (runs->len > 0) {
        for (guint i = 0; i < caveats->len; i++)
            rl_report_builder_add_caveat(((Run *)runs->pdata[0])->builder, caveats->pdata[i]);
        return TRUE;
    }
    if (first_failure) {
        g_propagate_error(error, g_steal_pointer(&first_failure));
        return FALSE;
    }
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
    gboolean are_repeats = rl_experiment_is_stability(input->path);
    for (guint i = 0; i < runs->len; i++) {
        const char *given = ((Run *)runs->pdata[i])->given_name;
        const char *name = given || !names ? given : names[i];
        parts[i] = (RlRun){reports->pdata[i], 0, are_repeats ? input->name : name,
                           .stands_apart = !are_repeats};
    }
    return rl_report_combine(input->name, input->path, parts, runs->len, error);
}

RlReport *rl_experiment_read(const RlInput *input, GError **error)
{
    g_return_val_if_fail(input != NULL, NULL);

    g_autoptr(GPtrArray) runs = find_runs(input->path);
    gboolean is_alone = runs->len == 1;
    if (!read_runs(input, runs, error))
        return NULL;
    RlReport *report = is_alone ? rl_report_builder_finish(((Run *)runs->pdata[0])->builder, error)
                                : compare(input, runs, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}
