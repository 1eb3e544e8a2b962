#pragma once

#include <gio/gio.h>

/** Work that must stay off the main thread. */
typedef struct {
    /**
     * On a worker thread. Returns the result, or sets @error. Long work stops early when
     * g_cancellable_get_current() is cancelled.
     */
    gpointer (*work)(gpointer input, GError **error);
    /** Back on the main thread, unless cancelled. It borrows @result and @error. */
    void (*done)(gpointer owner, gpointer result, const GError *error);
    GDestroyNotify free_input;
    GDestroyNotify free_result;
    /** Whether done() takes the result instead. */
    gboolean gives_result;
    /** Whether the work is done even if its owner goes, and the program waits for it. */
    gboolean must_finish;
} RlJob;

/**
 * Runs @job, which must be static, on @input, which it takes. @owner is not kept alive: it cancels
 * @cancellable when it goes.
 */
void rl_background_run(const RlJob *job, gpointer input, gpointer owner, GCancellable *cancellable);

/** Whether any job, even a cancelled one, has yet to end. */
gboolean rl_background_is_busy(void);

/** Cancels and drops *@cancellable, if there is one. */
void rl_background_cancel(GCancellable **cancellable);

/** Cancels *@cancellable, and returns the fresh one that takes its place. */
GCancellable *rl_background_restart(GCancellable **cancellable);

/** A cancellable that @object owns, and cancels when it is disposed of. */
GCancellable *rl_background_lifetime(gpointer object);
