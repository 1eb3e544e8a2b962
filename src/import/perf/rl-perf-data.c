/* perf.data changes with each release and holds addresses, not names, so perf itself reads it. */

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-limits.h"
#include "base/rl-sandbox.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-perf-report.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES 65536
#define MAX_COMPLAINT_BYTES 400

typedef struct {
    GSubprocess *process;
    GCancellable *cancellable;
    guint n_open;
    GError *error;
} Child;

typedef struct {
    Child *child;
    GString *text;
    char chunk[CHUNK_BYTES];
} Pipe;

static GSubprocess *start_perf(const char *path, GError **error)
{
    g_autofree char *program = g_find_program_in_path("perf");
    if (!program) {
        rl_fail(error, RL_ERROR_INPUT, "%s",
                rl_is_in_flatpak()
                    ? _("the Flatpak cannot run perf to read a recording; save what “perf report "
                        "--stdio --header -n” prints, and open that")
                    : _("reading a perf recording needs the perf program, which was not found; "
                        "install it, or open what “perf report --stdio --header -n” prints"));
        return NULL;
    }
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    /* This one file stands in for the user's and the system's settings. */
    g_subprocess_launcher_setenv(launcher, "PERF_CONFIG", "/dev/null", TRUE);
    g_subprocess_launcher_setenv(launcher, "DEBUGINFOD_URLS", "", TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    /* To perf, the name "-" is standard input. */
    g_autofree char *input =
        g_strconcat("--input=", g_path_is_absolute(path) ? "" : "./", path, NULL);
    /* perf's demangler drops the parameters and suffixes that tell functions apart. */
    return g_subprocess_launcher_spawn(
        launcher, error, program, "report", input, "--stdio", "--header", "--no-demangle",
        "--no-children", "--no-inline", "--no-branch-stack", "--call-graph=none",
        "--sort=pid,dso,symbol", "--fields=period,sample,pid,dso,symbol", "--field-separator=\t",
        NULL);
}

static void read_next(GInputStream *stream, Pipe *pipe);

static void on_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    Pipe *pipe = data;
    Child *child = pipe->child;
    g_autoptr(GError) error = NULL;
    gssize length = g_input_stream_read_finish(G_INPUT_STREAM(stream), result, &error);
    if (length > 0 && (gint64)pipe->text->len + length > RL_MAX_PERF_BYTES) {
        g_autofree char *most = g_format_size_full(RL_MAX_PERF_BYTES, G_FORMAT_SIZE_IEC_UNITS);
        rl_fail(&error, RL_ERROR_LIMIT, _("perf printed more than the limit of %s"), most);
    } else if (length > 0) {
        g_string_append_len(pipe->text, pipe->chunk, length);
        read_next(G_INPUT_STREAM(stream), pipe);
        return;
    }
    child->n_open--;
    if (error && !child->error) {
        child->error = g_steal_pointer(&error);
        g_subprocess_force_exit(child->process);
    }
}

static void read_next(GInputStream *stream, Pipe *pipe)
{
    g_input_stream_read_async(stream, pipe->chunk, sizeof pipe->chunk, G_PRIORITY_DEFAULT,
                              pipe->child->cancellable, on_read, pipe);
}

/* Like g_subprocess_communicate(), which has no limit and leaves a cancelled process running. */
static gboolean communicate(GSubprocess *process, GString *output, GString *complaints,
                            GCancellable *cancellable, GError **error)
{
    Child child = {process, cancellable, 2};
    Pipe pipes[] = {{&child, output}, {&child, complaints}};
    g_autoptr(GMainContext) context = g_main_context_new();
    g_main_context_push_thread_default(context);
    read_next(g_subprocess_get_stdout_pipe(process), &pipes[0]);
    read_next(g_subprocess_get_stderr_pipe(process), &pipes[1]);
    while (child.n_open > 0)
        g_main_context_iteration(context, TRUE);
    g_main_context_pop_thread_default(context);

    if (!child.error && g_subprocess_wait(process, cancellable, &child.error))
        return TRUE;
    g_subprocess_force_exit(process);
    g_propagate_error(error, child.error);
    return FALSE;
}

static void fail_with_complaints(GString *complaints, GError **error)
{
    g_autofree char *start =
        g_utf8_make_valid(complaints->str, (gssize)MIN(complaints->len, MAX_COMPLAINT_BYTES));
    g_autofree char *line = g_strstrip(rl_format_printable(start));
    if (*line)
        rl_fail(error, RL_ERROR_INPUT, _("perf could not read the recording: %s"), line);
    else
        rl_fail(error, RL_ERROR_INPUT, _("perf could not read the recording, and gave no reason"));
}

static RlReport *run_perf(const RlInput *input, const char *path, GError **error)
{
    g_autoptr(GSubprocess) process = start_perf(path, error);
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(GString) complaints = g_string_new(NULL);
    if (!process || !communicate(process, output, complaints, input->cancellable, error))
        return NULL;

    g_autofree char *text = g_utf8_make_valid(output->str, (gssize)output->len);
    g_autoptr(GError) cause = NULL;
    guint line = 0;
    gboolean succeeded = g_subprocess_get_successful(process);
    RlReport *report = succeeded ? rl_perf_report_parse(input, text, &line, &cause) : NULL;
    if (cause && complaints->len == 0)
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (!report)
        fail_with_complaints(complaints, error);
    return report;
}

static RlReport *read_recording(const RlInput *input, GError **error)
{
    g_autofree char *path = rl_tree_dup_disk_path(input->tree, input->path, error);
    if (!path)
        return NULL;
    RlReport *report = run_perf(input, path, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}

static gboolean has_magic(const char *head)
{
    return g_str_has_prefix(head, "PERFILE2") || g_str_has_prefix(head, "2ELIFREP");
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){has_magic(entry->bytes) ? RL_SCORE_SURE : RL_SCORE_NONE, TRUE};
}

/* perf keeps the recording that it replaces. */
static gboolean is_backup(RlTree *tree, const char *path, gboolean is_folder)
{
    g_autofree char *head =
        g_str_has_suffix(path, ".old") ? rl_tree_read_head(tree, path, NULL, NULL) : NULL;
    return head && has_magic(head);
}

const RlReader rl_perf_data_reader = {
    .id = "perf",
    .label = N_("perf recordings"),
    .match = match,
    .read = read_recording,
    .copy_rank = RL_PERF_RANK_DATA,
    .is_spare = is_backup,
};
