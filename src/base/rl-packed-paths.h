#pragma once

/* An archive counts as a folder, so "out.tar.gz/run/gcc.txt" is a path. Names tell what is one. */

#include <glib.h>

/** Whether @path ends like a tar or a zip. */
gboolean rl_path_is_archive(const char *path);

/** Whether @path ends like one compressed file, as "gcc.txt.gz" does. */
gboolean rl_path_is_compressed(const char *path);

/** The length of the first start of @path that is longer than @after and named like an archive; or
 * 0. */
gsize rl_path_find_archive(const char *path, gsize after);

/** @path as it would be once unpacked, to make names from: "out.tar.gz/out/a" gives "out/a". */
char *rl_path_dup_unpacked(const char *path);

/** The archive on disk that @path leads into, or else @path. */
char *rl_path_dup_on_disk(const char *path);
