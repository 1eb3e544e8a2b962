#pragma once

#include "review/rl-review.h"

#define RL_REVIEW_EXTENSION "runlens"

/** Whether @path is named like a review. It touches no file. */
gboolean rl_review_is_named(const char *path);

/* These block, and their errors name the file. */

RlReview *rl_review_load(const char *path, GError **error);

/** In one step. It refuses to replace a newer version's file, or to write one too large to load. */
gboolean rl_review_save(const RlReview *self, const char *path, GError **error);

/** Also gives the @etag, which tells these contents of the file from any others. */
RlReview *rl_review_load_tagged(const char *path, char **etag, GError **error);

/**
 * Fails with G_IO_ERROR_WRONG_ETAG if a file is at @path whose contents are not those of @etag. A
 * NULL @etag replaces any review.
 */
gboolean rl_review_save_tagged(const RlReview *self, const char *path, const char *etag,
                               char **new_etag, GError **error);

/** Keeps a different review that it replaces as "@path~". */
gboolean rl_review_save_with_backup(const RlReview *self, const char *path, GError **error);
