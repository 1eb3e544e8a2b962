#pragma once

#include <gio/gio.h>

/** Takes a line of output, as UTF-8 without the white space around it, and may cut it up. */
typedef gboolean (*RlLineFunc)(gpointer data, char *line, GError **error);

/**
 * Runs perf or one of its helpers, without the user's settings, and passes each line that it prints
 * to @take. The start of its standard error goes to @complaints. If it fails by itself, the error
 * is of G_SPAWN_EXIT_ERROR or G_SPAWN_ERROR.
 */
gboolean rl_perf_command_run(const char *const *argv, RlLineFunc take, gpointer data,
                             GString *complaints, GCancellable *cancellable, GError **error);

/** Keeps perf from the user's settings, the network and translations. */
void rl_perf_command_isolate(GSubprocessLauncher *launcher);

/** The option that names the recording at @path. */
char *rl_perf_command_dup_input(const char *path);

/** The start of @complaints, on one line. */
char *rl_perf_command_quote(const char *complaints);
