#pragma once

#include <glib.h>

/* All output is UTF-8, whatever the locale: g_print() would turn names into question marks. */

/** Writes to the file at @path, in one step, or to standard output for NULL and "-". */
gboolean rl_output_write(const char *path, const char *text, GError **error);

/** One line on standard error, for a @message that starts with its file. */
void rl_output_problem(const char *message);

/** The same for any other warning or error, after the program's name. */
void rl_output_complain(const char *message);

/** Shows how much is read, on a terminal only. A @fraction of 1 clears the line. */
void rl_output_progress(double fraction);
