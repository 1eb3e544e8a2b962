#pragma once

#include <glib.h>

/**
 * Replaces the file at @path in one step, so that a failure or a kill leaves the old one whole. A
 * link stays a link and a private file stays private. Errors name @path.
 */
gboolean rl_replace_file(const char *path, const char *bytes, gsize length, GError **error);
