#pragma once

#include <glib.h>

/** Distinct names for builds given as @names, with paths cut to the part that tells them apart. */
GStrv rl_build_names_shorten(const char *const *names);

/** Like rl_build_names_shorten(), for texts that are all known to be paths. */
GStrv rl_build_names_from_paths(const char *const *paths);

/** @names without the words that all share at their start and end, if any of them is long. */
GStrv rl_build_names_trim(const char *const *names);

/** Whether @part is one of MAQAO's default folder names, which hold only a date. */
gboolean rl_build_name_is_dated(const char *part);

/** Adds @wanted to the set @taken, which owns its texts, as "@wanted (2)" and so on if it is there.
 */
const char *rl_build_name_claim(const char *wanted, GHashTable *taken);
