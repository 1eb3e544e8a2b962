#include "import/perf/rl-perf-command.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-limits.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES 65536
#define BATCH_MICROSECONDS 300
#define MAX_QUOTED_BYTES 400

typedef struct {
    GSubprocess *process;
    GCancellable *cancellable;
    guint n_open;
    GError *error;
} Child;

typedef struct {
    Child *child;
    GString *text;
    /* Without it, the text is kept. */
    RlLineFunc take;
    gpointer data;
    char chunk[CHUNK_BYTES];
} Pipe;

void rl_perf_command_isolate(GSubprocessLauncher *launcher)
{
    /* This one file stands in for the user's and the system's settings. */
    g_subprocess_launcher_setenv(launcher, "PERF_CONFIG", "/dev/null", TRUE);
    g_subprocess_launcher_setenv(launcher, "DEBUGINFOD_URLS", "", TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
}

char *rl_perf_command_dup_input(const char *path)
{
    /* To perf, the name "-" is standard input. */
    return g_strconcat("--input=", g_path_is_absolute(path) ? "" : "./", path, NULL);
}

char *rl_perf_command_quote(const char *complaints)
{
    g_autofree char *start =
        g_utf8_make_valid(complaints, (gssize)strnlen(complaints, MAX_QUOTED_BYTES));
    return g_strstrip(rl_format_printable(start));
}

static gboolean pass_lines(Pipe *pipe, GError **error)
{
    GString *text = pipe->text;
    char *line = text->str;
    for (char *end; (end = memchr(line, '\n', text->str + text->len - line)); line = end + 1) {
        *end = '\0';
        g_autofree char *valid =
            g_utf8_validate(line, -1, NULL) ? NULL : g_utf8_make_valid(line, -1);
        char *start = valid ? valid : line;
        if (!pipe->take(pipe->data, g_strchomp(start + strspn(start, " \t")), error))
            return FALSE;
    }
    g_string_erase(text, 0, line - text->str);
    return text->len <= RL_MAX_LINE_BYTES ||
           rl_fail(error, RL_ERROR_LIMIT, _("perf printed a line of more than %zu bytes"),
                   RL_MAX_LINE_BYTES);
}

static gboolean take_chunk(Pipe *pipe, gssize length, GError **error)
{
    if (pipe->take || pipe->text->len < CHUNK_BYTES)
        g_string_append_len(pipe->text, pipe->chunk, length);
    if (pipe->take && length == 0 && pipe->text->len > 0)
        g_string_append_c(pipe->text, '\n');
    return !pipe->take || pass_lines(pipe, error);
}

static void read_next(GInputStream *stream, Pipe *pipe);

static void on_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    Pipe *pipe = data;
    Child *child = pipe->child;
    g_autoptr(GError) error = NULL;
    gssize length = g_input_stream_read_finish(G_INPUT_STREAM(stream), result, &error);
    if (length >= 0 && take_chunk(pipe, length, &error) && length > 0) {
        /* perf writes a page at a time, and waking for each costs more than reading it. */
        if (length < CHUNK_BYTES / 2)
            g_usleep(BATCH_MICROSECONDS);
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

/* g_subprocess_communicate() keeps all output, and leaves a cancelled process running. */
gboolean rl_perf_command_run(const char *const *argv, RlLineFunc take, gpointer data,
                             GString *complaints, GCancellable *cancellable, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    rl_perf_command_isolate(launcher);
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, argv, error);
    if (!process)
        return FALSE;

    g_autoptr(GString) output = g_string_new(NULL);
    Child child = {process, cancellable, 2};
    Pipe pipes[] = {{&child, output, take, data}, {&child, complaints}};
    g_autoptr(GMainContext) context = g_main_context_new();
    g_main_context_push_thread_default(context);
    read_next(g_subprocess_get_stdout_pipe(process), &pipes[0]);
    read_next(g_subprocess_get_stderr_pipe(process), &pipes[1]);
    while (child.n_open > 0)
        g_main_context_iteration(context, TRUE);
    g_main_context_pop_thread_default(context);

    if (!child.error && g_subprocess_wait_check(process, cancellable, &child.error))
        return TRUE;
    g_subprocess_force_exit(process);
    g_propagate_error(error, child.error);
    return FALSE;
}
