#pragma once

#include <glib.h>

/** The last part of @path, which does not end in a slash. */
const char *rl_path_get_name(const char *path);

/** The extension with its dot, or the empty end of @path. */
const char *rl_path_get_extension(const char *path);

/** The folder that holds @path, relative if @path is. */
char *rl_path_dup_parent(const char *path);

/** Replaces @path by its parent. */
void rl_path_move_up(char **path);

/** The deepest folder that is or holds each of @paths, as an absolute path. */
char *rl_path_dup_common_folder(const char *const *paths);

/** A text that is equal for all paths to one file, or NULL when @path leads nowhere. */
char *rl_path_dup_identity(const char *path);

gboolean rl_path_is_same(const char *path, const char *other);

/** Whether @path is named like a review, which no reader of reports reads. */
gboolean rl_path_is_review(const char *path);
