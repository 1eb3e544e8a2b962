#include "app/state/rl-background.h"

#define LIFETIME_KEY "rl-lifetime"

typedef struct {
    const RlJob *job;
    gpointer input;
    gpointer result;
    GError *error;
} Run;

static guint n_runs;

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Run *run = data;
    GCancellable *stop = run->job->must_finish ? NULL : cancellable;
    if (stop)
        g_cancellable_push_current(stop);
    if (!g_cancellable_is_cancelled(stop))
        run->result = run->job->work(run->input, &run->error);
    if (stop)
        g_cancellable_pop_current(stop);
    g_task_return_boolean(task, TRUE);
}

/* Frees here rather than with the task, whose last reference may go on the worker thread. */
static void on_finished(GObject *source, GAsyncResult *result, gpointer owner)
{
    g_autofree Run *run = g_task_get_task_data(G_TASK(result));
    if (g_task_propagate_boolean(G_TASK(result), NULL))
        run->job->done(owner, run->job->gives_result ? g_steal_pointer(&run->result) : run->result,
                       run->error);
    if (run->job->free_result)
        g_clear_pointer(&run->result, run->job->free_result);
    g_clear_pointer(&run->input, run->job->free_input);
    g_clear_error(&run->error);
    n_runs--;
    if (run->job->must_finish)
        g_application_release(g_application_get_default());
}

void rl_background_run(const RlJob *job, gpointer input, gpointer owner, GCancellable *cancellable)
{
    Run *run = g_new(Run, 1);
    *run = (Run){job, input};
    n_runs++;
    if (job->must_finish)
        g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_finished, owner);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

gboolean rl_background_is_busy(void)
{
    return n_runs > 0;
}

void rl_background_cancel(GCancellable **cancellable)
{
    g_cancellable_cancel(*cancellable);
    g_clear_object(cancellable);
}

GCancellable *rl_background_restart(GCancellable **cancellable)
{
    rl_background_cancel(cancellable);
    *cancellable = g_cancellable_new();
    return *cancellable;
}

static void end_lifetime(gpointer cancellable, GObject *object)
{
    g_cancellable_cancel(cancellable);
}

GCancellable *rl_background_lifetime(gpointer object)
{
    GCancellable *lifetime = g_object_get_data(object, LIFETIME_KEY);
    if (!lifetime) {
        lifetime = g_cancellable_new();
        g_object_set_data_full(object, LIFETIME_KEY, lifetime, g_object_unref);
        g_object_weak_ref(object, end_lifetime, lifetime);
    }
    return lifetime;
}
