#pragma once

#include "app/state/rl-opener.h"

/**
 * A document's review file. A save takes the document as it is at that moment; saves are written in
 * the background, in the order asked, and end even if the document is replaced or its window goes.
 *
 * "filed" (path): the document has been opened from or saved to that file. "conflict" (path): the
 * file is not the one that the document knows, and has been left alone. "finished" (whether it was
 * written): the last save that was waiting has ended.
 */
#define RL_TYPE_SAVER (rl_saver_get_type())
G_DECLARE_FINAL_TYPE(RlSaver, rl_saver, RL, SAVER, GObject)

typedef enum {
    /** Replaces only a file that is as the document last read or wrote it. */
    RL_SAVE_CHECKED,
    /** Also one that the document does not know: the user has agreed to that in the chooser. */
    RL_SAVE_CHOSEN,
    RL_SAVE_OVERWRITE,
} RlSaveMode;

RlSaver *rl_saver_new(RlDocument *document, RlOpener *opener);

/** The document's file; NULL until it has one. */
const char *rl_saver_get_path(RlSaver *self);

/** The same once the saves that are waiting have ended well. */
const char *rl_saver_get_destination(RlSaver *self);

void rl_saver_save(RlSaver *self, const char *path, RlSaveMode mode);
gboolean rl_saver_is_busy(RlSaver *self);
