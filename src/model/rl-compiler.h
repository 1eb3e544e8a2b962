#pragma once

#include <glib.h>

/**
 * The id of the compiler behind a build, such as "gcc", or NULL when nothing tells. A @name that
 * starts with "orig" gives "orig"; otherwise the debug information's @producer (or NULL) decides
 * before the name does.
 */
const char *rl_compiler_identify(const char *name, const char *producer);

/** Whether @name is that of another compiler than the one that @producer, or NULL, states. */
gboolean rl_compiler_is_misnamed(const char *name, const char *producer);
