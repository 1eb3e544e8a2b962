#pragma once

#include <glib.h>

/**
 * Replaces the numbered images in a folder as a set. A hidden file there lists their checksums, so
 * that those of an earlier deck can be told from anyone else's. Freeing it before the commit
 * leaves the folder as it was.
 */
typedef struct _RlHandoutFolder RlHandoutFolder;

/** Makes the folder if need be. Fails if a file that is named like a slide is not one of ours. */
RlHandoutFolder *rl_handout_folder_open(const char *path, const char *extension, guint n_slides,
                                        GError **error);
void rl_handout_folder_free(RlHandoutFolder *self);

/** Sets the next image aside, and returns the name that it will have, or NULL. */
const char *rl_handout_folder_add(RlHandoutFolder *self, GBytes *image, GError **error);

/** Puts the images in place, and removes the rest of the earlier deck. */
gboolean rl_handout_folder_commit(RlHandoutFolder *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlHandoutFolder, rl_handout_folder_free)
