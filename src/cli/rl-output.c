#include "cli/rl-output.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "render/rl-export.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

gboolean rl_output_write(const char *path, const char *text, GError **error)
{
    if (path && !g_str_equal(path, "-")) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
        return rl_export_write(path, bytes, error);
    }
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0)
        return TRUE;
    const char *cause = g_strerror(errno);
    return rl_fail(error, RL_ERROR_LIMIT, _("cannot write to standard output: %s"), cause);
}

void rl_output_problem(const char *message)
{
    g_autofree char *line = rl_format_printable(message);
    (void)fprintf(stderr, "%s\n", line);
}

void rl_output_complain(const char *message)
{
    g_autofree char *line = g_strconcat("runlens-cli: ", message, NULL);
    rl_output_problem(line);
}

void rl_output_progress(double fraction)
{
    if (!isatty(STDERR_FILENO))
        return;
    (void)fputs(CLEAR_LINE, stderr);
    if (fraction < 1)
        (void)fprintf(stderr, _("Reading… %d%%"), (int)(100 * fraction));
}
