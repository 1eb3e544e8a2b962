#pragma once

#include <glib.h>

/* The paths opened or saved last. Only their text counts: a dead mount must not hold a window up.
 */

GStrv rl_recent_dup(void);

/** Puts @path first. The settings emit "changed::recent-paths". */
void rl_recent_add(const char *path);
