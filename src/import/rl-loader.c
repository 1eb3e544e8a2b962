#include "import/rl-loader.h"

#include "import/rl-load-queue.h"

struct _RlLoader {
    GObject parent_instance;
    GStrv paths;
    RlPrepareFunc prepare;
    RlCollection *collection;
    double progress;
};

G_DEFINE_TYPE(RlLoader, rl_loader, G_TYPE_OBJECT)

enum {
    PROP_PROGRESS = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Wakes the caller's thread when the workers have news. */
typedef struct {
    GSource source;
    RlLoader *loader;
    /* Belongs to the worker's task, which outlives a cancelled load. */
    RlLoadQueue *queue;
} Wake;

static void rl_loader_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_double(value, RL_LOADER(object)->progress);
}

static void rl_loader_finalize(GObject *object)
{
    RlLoader *self = RL_LOADER(object);
    g_strfreev(self->paths);
    g_object_unref(self->collection);
    G_OBJECT_CLASS(rl_loader_parent_class)->finalize(object);
}

static void rl_loader_class_init(RlLoaderClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = rl_loader_get_property;
    object_class->finalize = rl_loader_finalize;

    properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void rl_loader_init(RlLoader *self)
{
    self->collection = rl_collection_new();
}

RlLoader *rl_loader_new(const char *const *paths, RlPrepareFunc prepare)
{
    RlLoader *self = g_object_new(RL_TYPE_LOADER, NULL);
    self->paths = g_strdupv((GStrv)paths);
    self->prepare = prepare;
    return self;
}

RlCollection *rl_loader_get_collection(RlLoader *self)
{
    return self->collection;
}

double rl_loader_get_progress(RlLoader *self)
{
    return self->progress;
}

static gboolean publish(GSource *source, GSourceFunc callback, gpointer user_data)
{
    Wake *wake = (Wake *)source;
    g_source_set_ready_time(source, -1);
    wake->loader->progress = rl_load_queue_drain(wake->queue, wake->loader->collection);
    g_object_notify_by_pspec(G_OBJECT(wake->loader), properties[PROP_PROGRESS]);
    return G_SOURCE_CONTINUE;
}

static void fill_in_thread(GTask *work, gpointer source, gpointer queue, GCancellable *cancellable)
{
    rl_load_queue_fill(queue);
    g_task_return_boolean(work, TRUE);
}

static void on_filled(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    GSource *wake = g_task_get_task_data(task);
    if (!g_cancellable_is_cancelled(g_task_get_cancellable(task)))
        publish(wake, NULL, NULL);
    g_source_destroy(wake);
    g_task_return_boolean(task, TRUE);
}

void rl_loader_load_async(RlLoader *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
    static GSourceFuncs wake_funcs = {.dispatch = publish};
    g_return_if_fail(RL_IS_LOADER(self));

    GTask *task = g_task_new(self, cancellable, callback, user_data);
    Wake *wake = (Wake *)g_source_new(&wake_funcs, sizeof(Wake));
    wake->loader = self;
    wake->queue = rl_load_queue_new((const char *const *)self->paths, self->prepare, cancellable,
                                    &wake->source);
    /* Below redrawing, so that a flood of reports does not freeze a window. */
    g_source_set_priority(&wake->source, G_PRIORITY_DEFAULT_IDLE);
    g_source_attach(&wake->source, g_task_get_context(task));
    g_task_set_task_data(task, wake, (GDestroyNotify)g_source_unref);

    g_autoptr(GTask) work = g_task_new(NULL, cancellable, on_filled, task);
    g_task_set_task_data(work, wake->queue, (GDestroyNotify)rl_load_queue_free);
    g_task_set_return_on_cancel(work, TRUE);
    g_task_run_in_thread(work, fill_in_thread);
}

gboolean rl_loader_load_finish(RlLoader *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer loop)
{
    g_main_loop_quit(loop);
}

RlCollection *rl_load(const char *const *paths)
{
    return rl_load_full(paths, NULL, NULL);
}

RlCollection *rl_load_full(const char *const *paths, RlPrepareFunc prepare,
                           GCancellable *cancellable)
{
    g_autoptr(RlLoader) loader = rl_loader_new(paths, prepare);
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GMainLoop) loop = g_main_loop_new(context, FALSE);

    g_main_context_push_thread_default(context);
    rl_loader_load_async(loader, cancellable, on_loaded, loop);
    g_main_loop_run(loop);
    g_main_context_pop_thread_default(context);
    return g_object_ref(loader->collection);
}
