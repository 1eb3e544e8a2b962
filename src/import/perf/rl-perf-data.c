/* perf.data changes with each release and holds addresses, not names, so perf itself reads it. */

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-sandbox.h"
#include "import/perf/rl-perf-command.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-perf-recording.h"
#include "import/perf/rl-perf-report.h"
#include "import/rl-disk-path.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

static char *find_perf(GError **error)
{
    char *program = g_find_program_in_path("perf");
    if (!program)
        rl_fail(error, RL_ERROR_INPUT, "%s",
                rl_is_in_flatpak()
                    ? _("the Flatpak cannot run perf to read a recording; save what “perf report "
                        "--stdio --header -n” prints, and open that")
                    : _("reading a perf recording needs the perf program, which was not found; "
                        "install it, or open what “perf report --stdio --header -n” prints"));
    return program;
}

static gboolean collect(gpointer data, char *line, GError **error)
{
    GString *text = data;
    g_string_append_c(g_string_append(text, line), '\n');
    if (text->len <= RL_MAX_PERF_BYTES)
        return TRUE;
    g_autofree char *most = g_format_size_full(RL_MAX_PERF_BYTES, G_FORMAT_SIZE_IEC_UNITS);
    return rl_fail(error, RL_ERROR_LIMIT, _("perf printed more than the limit of %s"), most);
}

static void explain_failure(const GError *cause, const char *complaints, GError **error)
{
    g_autofree char *quote = rl_perf_command_quote(complaints);
    gboolean has_exited = cause->domain == G_SPAWN_EXIT_ERROR || cause->domain == G_SPAWN_ERROR;
    if (*quote && (has_exited || g_error_matches(cause, RL_ERROR, RL_ERROR_INPUT)))
        rl_fail(error, RL_ERROR_INPUT, _("perf could not read the recording: %s"), quote);
    else if (has_exited)
        rl_fail(error, RL_ERROR_INPUT, _("perf could not read the recording, and gave no reason"));
    else
        g_propagate_error(error, g_error_copy(cause));
}

static RlReportBuilder *read_functions(const RlInput *input, const char *perf, const char *path,
                                       GError **error)
{
    g_autofree char *option = rl_perf_command_dup_input(path);
    /* perf's demangler drops the parameters and suffixes that tell functions apart. */
    const char *argv[] = {perf,
                          "report",
                          option,
                          "--stdio",
                          "--header",
                          "--no-demangle",
                          "--no-children",
                          "--no-inline",
                          "--no-branch-stack",
                          "--call-graph=none",
                          "--sort=pid,dso,symbol",
                          "--fields=period,sample,pid,dso,symbol",
                          "--field-separator=\t",
                          NULL};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) complaints = g_string_new(NULL);
    g_autoptr(GError) cause = NULL;
    guint line = 0;
    g_autoptr(RlPerfOutput) output =
        rl_perf_command_run(argv, collect, text, complaints, input->cancellable, &cause)
            ? rl_perf_output_parse(text->str, &line, &cause)
            : NULL;
    if (output && rl_perf_warns_of_loss(complaints->str))
        output->n_lost_samples = 1;
    RlReportBuilder *builder = output ? rl_perf_report_start(input, output, &cause) : NULL;
    if (!builder)
        explain_failure(cause, complaints->str, error);
    return builder;
}

/* NULL where perf script cannot print a recording, which perf report still may. */
static RlReportBuilder *read_lines(const RlInput *input, RlPerfRecording *recording)
{
    g_autoptr(RlPerfOutput) output = rl_perf_recording_read_samples(recording, NULL);
    RlReportBuilder *builder = output ? rl_perf_report_start(input, output, NULL) : NULL;
    if (builder) {
        RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
        RlMaker maker = rl_perf_recording_get_maker(recording);
        rl_build_set_fact(build, RL_FACT_COMPILER, maker.compiler);
        rl_build_set_fact(build, RL_FACT_FLAGS, maker.flags);
    }
    return builder;
}

static RlReport *run_perf(const RlInput *input, const char *path, GError **error)
{
    g_autofree char *perf = find_perf(error);
    if (!perf)
        return NULL;
    g_autoptr(RlPerfRecording) recording = rl_perf_recording_new(perf, path, input->cancellable);
    g_autoptr(RlReportBuilder) builder =
        rl_perf_recording_has_lines(recording) ? read_lines(input, recording) : NULL;
    if (!builder)
        builder = read_functions(input, perf, path, error);
    const GPtrArray *rebuilt = rl_perf_recording_get_rebuilt(recording);
    for (guint i = 0; builder && i < rebuilt->len; i++)
        rl_report_builder_note(builder, RL_CAVEAT_REBUILT, rebuilt->pdata[i], NULL);
    return builder ? rl_report_builder_finish(builder, error) : NULL;
}

static RlReport *read_recording(const RlInput *input, GError **error)
{
    g_autoptr(RlDiskPath) file = rl_tree_dup_disk_path(input->tree, input->path, error);
    if (!file)
        return NULL;
    RlReport *report = run_perf(input, file->path, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}

static gboolean has_magic(const char *head)
{
    return g_str_has_prefix(head, "PERFILE2") || g_str_has_prefix(head, "2ELIFREP");
}

/* With --threads or --kcore, a recording is a folder. */
static gboolean is_recording(RlTree *tree, const char *path, gboolean is_folder)
{
    if (is_folder && !rl_tree_has(tree, path, "data.0") && !rl_tree_has(tree, path, "kcore_dir"))
        return FALSE;
    g_autofree char *file = g_build_filename(path, is_folder ? "data" : NULL, NULL);
    g_autofree char *head = rl_tree_read_head(tree, file, NULL, NULL);
    return head && has_magic(head);
}

static RlMatch match(const RlTreeEntry *entry)
{
    gboolean is_one =
        entry->is_folder ? is_recording(entry->tree, entry->path, TRUE) : has_magic(entry->bytes);
    return (RlMatch){is_one ? RL_SCORE_SURE : RL_SCORE_NONE, TRUE};
}

static void describe(RlSource *source)
{
    if (rl_tree_is_folder(source->tree, source->path) && g_str_has_suffix(source->place, ".data"))
        *(char *)rl_path_get_extension(source->place) = '\0';
}

static char *dup_whole(RlTree *tree, const char *path)
{
    g_autofree char *folder =
        g_str_equal(rl_path_get_name(path), "data") ? rl_path_dup_parent(path) : NULL;
    return folder && is_recording(tree, folder, TRUE) ? g_steal_pointer(&folder) : NULL;
}

/* perf keeps the recording that it replaces. */
static gboolean is_backup(RlTree *tree, const char *path, gboolean is_folder)
{
    return g_str_has_suffix(path, ".old") && is_recording(tree, path, is_folder);
}

static const char *const part_names[] = {"data.?", "data.??", "data.???", NULL};

const RlReader rl_perf_data_reader = {
    .id = "perf",
    .label = N_("perf recordings"),
    .match = match,
    .read = read_recording,
    .copy_rank = RL_PERF_RANK_DATA,
    .parts = part_names,
    .describe = describe,
    .is_spare = is_backup,
    .dup_whole = dup_whole,
};
