#include "import/rl-loader.h"

#include "import/rl-discovery.h"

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

typedef struct {
    const RlFind *find;
    RlReport *report;
    GError *error;
    gboolean done;
} Job;

/* One load. Only the caller's thread touches it, apart from a running job's own outcome. */
typedef struct {
    GPtrArray *finds;
    Job *jobs;
    guint n_started;
    guint n_done;
    guint n_published;
} Load;

static void load_free(Load *load)
{
    for (guint i = 0; i < load->n_started; i++) {
        g_clear_object(&load->jobs[i].report);
        g_clear_error(&load->jobs[i].error);
    }
    g_free(load->jobs);
    g_clear_pointer(&load->finds, g_ptr_array_unref);
    g_free(load);
}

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

static void read_in_thread(GTask *step, gpointer source, gpointer data, GCancellable *cancellable)
{
    RlLoader *self = source;
    Job *job = data;
    job->report = rl_find_read(job->find, cancellable, &job->error);
    if (job->report && self->prepare)
        self->prepare(job->report);
    g_task_return_boolean(step, TRUE);
}

static void publish_ready_jobs(RlLoader *self, Load *load, GCancellable *cancellable)
{
    while (load->n_published < load->n_started && load->jobs[load->n_published].done &&
           !g_cancellable_is_cancelled(cancellable)) {
        Job *job = &load->jobs[load->n_published++];
        if (job->report)
            rl_collection_add_report(self->collection, job->report);
        else
            rl_collection_add_problem(self->collection, job->find->path, job->error->message);
    }
    self->progress = load->finds->len > 0 ? (double)load->n_done / load->finds->len : 1;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer user_data);

static void start_step(GTask *task, GTaskThreadFunc work, gpointer data, GAsyncReadyCallback done)
{
    g_autoptr(GTask) step = g_task_new(g_task_get_source_object(task), g_task_get_cancellable(task),
                                       done, g_object_ref(task));
    g_task_set_check_cancellable(step, FALSE);
    g_task_set_task_data(step, data, NULL);
    g_task_run_in_thread(step, work);
}

static void advance(GTask *task)
{
    Load *load = g_task_get_task_data(task);
    GCancellable *cancellable = g_task_get_cancellable(task);
    if (!g_cancellable_is_cancelled(cancellable)) {
        publish_ready_jobs(g_task_get_source_object(task), load, cancellable);
        while (load->n_started < load->finds->len &&
               load->n_started - load->n_done < g_get_num_processors()) {
            Job *job = &load->jobs[load->n_started];
            job->find = load->finds->pdata[load->n_started++];
            start_step(task, read_in_thread, job, on_read);
        }
    }
    if (load->n_done == load->n_started)
        g_task_return_boolean(task, TRUE);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    Load *load = g_task_get_task_data(task);
    Job *job = g_task_get_task_data(G_TASK(result));
    job->done = TRUE;
    load->n_done++;
    advance(task);
}

static void discover_in_thread(GTask *step, gpointer source, gpointer data,
                               GCancellable *cancellable)
{
    GPtrArray *finds = rl_discover((const char *const *)RL_LOADER(source)->paths, cancellable);
    g_task_return_pointer(step, finds, (GDestroyNotify)g_ptr_array_unref);
}

static void on_discovered(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    Load *load = g_task_get_task_data(task);
    load->finds = g_task_propagate_pointer(G_TASK(result), NULL);
    load->jobs = g_new0(Job, load->finds->len);
    advance(task);
}

void rl_loader_load_async(RlLoader *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
    g_return_if_fail(RL_IS_LOADER(self));

    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
    g_task_set_task_data(task, g_new0(Load, 1), (GDestroyNotify)load_free);
    start_step(task, discover_in_thread, NULL, on_discovered);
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
    g_autoptr(RlLoader) loader = rl_loader_new(paths, NULL);
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GMainLoop) loop = g_main_loop_new(context, FALSE);

    g_main_context_push_thread_default(context);
    rl_loader_load_async(loader, NULL, on_loaded, loop);
    g_main_loop_run(loop);
    g_main_context_pop_thread_default(context);
    return g_object_ref(loader->collection);
}
