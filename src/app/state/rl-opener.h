#pragma once

#include "app/state/rl-document.h"
#include "app/state/rl-recovery.h"

/**
 * Reads results and reviews into a document, in the background. The last request wins, and what was
 * open stays until there is something to take its place. "loading" and "progress" are properties.
 *
 * "loaded" follows a whole load or reload; "review-opened" (path, etag) and "recovered"
 * (RlRecovery) say where a review came from. "nothing-opened" (RlCollection): the paths held no
 * report. "refused" (paths): the document has changes by now, so the paths need another.
 */
#define RL_TYPE_OPENER (rl_opener_get_type())
G_DECLARE_FINAL_TYPE(RlOpener, rl_opener, RL, OPENER, GObject)

RlOpener *rl_opener_new(RlDocument *document);

void rl_opener_open_results(RlOpener *self, const char *const *paths);
void rl_opener_open_review(RlOpener *self, const char *path);

/** Opens the work that a crash left behind. */
void rl_opener_recover(RlOpener *self, RlRecovery *recovery);

/** Stops loading, and keeps the reports read so far. */
void rl_opener_cancel(RlOpener *self);

typedef enum {
    RL_RELOAD_ASKED,
    /** A report that has shrunk is taken to be half-written. */
    RL_RELOAD_CHANGED,
} RlReloadCause;

/** Reads the document's sources again. A report that cannot be read stays as it was. */
void rl_opener_reload(RlOpener *self, RlReloadCause cause);

/** Returns whether there was one of that cause. */
gboolean rl_opener_cancel_reload(RlOpener *self, RlReloadCause cause);

/** While the document is empty, the paths that last held no report, which a reload tries again. */
const char *const *rl_opener_get_awaited(RlOpener *self);

gboolean rl_opener_is_loading(RlOpener *self);

/** Whether it is loading or reloading. */
gboolean rl_opener_is_busy(RlOpener *self);
