#include "import/rl-load-queue.h"

#include "import/discovery/rl-discovery.h"

typedef struct Job Job;

/* The reading of one source of a job. */
typedef struct {
    Job *job;
    GError *error;
} Step;

/* The making of one report. The worker that ends its last step assembles it. */
struct Job {
    RlFind *find;
    Step *steps;
    RlReport **parts;
    int n_steps_left;
    RlReport *report;
    GError *error;
    gboolean is_done;
};

struct _RlLoadQueue {
    GStrv paths;
    RlPrepareFunc prepare;
    GCancellable *cancellable;
    GSource *wake;
    GThreadPool *pool;
    /* Guards what follows, and each job's is_done. */
    GMutex lock;
    GQueue jobs;
    guint n_steps;
    guint n_steps_done;
    gboolean is_walked;
};

static void drop_parts(Job *job)
{
    for (guint i = 0; i < job->find->sources->len; i++)
        g_clear_object(&job->parts[i]);
}

static void job_free(Job *job)
{
    for (guint i = 0; i < job->find->sources->len; i++)
        g_clear_error(&job->steps[i].error);
    g_clear_object(&job->report);
    g_clear_error(&job->error);
    rl_find_free(job->find);
    g_free(job->steps);
    g_free(job->parts);
    g_free(job);
}

RlLoadQueue *rl_load_queue_new(const char *const *paths, RlPrepareFunc prepare,
                               GCancellable *cancellable, GSource *wake)
{
    RlLoadQueue *self = g_new0(RlLoadQueue, 1);
    self->paths = g_strdupv((GStrv)paths);
    self->prepare = prepare;
    g_set_object(&self->cancellable, cancellable);
    self->wake = g_source_ref(wake);
    g_mutex_init(&self->lock);
    return self;
}

void rl_load_queue_free(RlLoadQueue *self)
{
    g_queue_clear_full(&self->jobs, (GDestroyNotify)job_free);
    g_mutex_clear(&self->lock);
    g_source_unref(self->wake);
    g_clear_object(&self->cancellable);
    g_strfreev(self->paths);
    g_free(self);
}

static void assemble(RlLoadQueue *self, Job *job)
{
    if (!g_cancellable_is_cancelled(self->cancellable))
        job->report = rl_find_assemble(job->find, job->parts, &job->error);
    drop_parts(job);
    if (job->report && self->prepare)
        self->prepare(job->report);
}

static void run_step(gpointer data, gpointer queue)
{
    RlLoadQueue *self = queue;
    Step *step = data;
    Job *job = step->job;
    guint index = step - job->steps;
    if (!g_cancellable_is_cancelled(self->cancellable))
        job->parts[index] = rl_find_read(job->find, index, self->cancellable, &step->error);
    gboolean is_last = g_atomic_int_dec_and_test(&job->n_steps_left);
    if (is_last)
        assemble(self, job);

    g_mutex_lock(&self->lock);
    if (is_last)
        job->is_done = TRUE;
    self->n_steps_done++;
    g_mutex_unlock(&self->lock);
    g_source_set_ready_time(self->wake, 0);
}

static void start_job(RlFind *find, gpointer queue)
{
    RlLoadQueue *self = queue;
    guint n_steps = find->sources->len;
    Step *steps = g_new0(Step, n_steps);
    Job *job = g_new(Job, 1);
    *job = (Job){find, steps, g_new0(RlReport *, n_steps), (int)n_steps};

    g_mutex_lock(&self->lock);
    g_queue_push_tail(&self->jobs, job);
    self->n_steps += n_steps;
    g_mutex_unlock(&self->lock);
    for (guint i = 0; i < n_steps; i++) {
        steps[i].job = job;
        g_thread_pool_push(self->pool, &steps[i], NULL);
    }
}

void rl_load_queue_fill(RlLoadQueue *self)
{
    self->pool = g_thread_pool_new(run_step, self, (int)g_get_num_processors(), FALSE, NULL);
    rl_discover((const char *const *)self->paths, self->cancellable, start_job, self);
    g_mutex_lock(&self->lock);
    self->is_walked = TRUE;
    g_mutex_unlock(&self->lock);
    g_thread_pool_free(g_steal_pointer(&self->pool), FALSE, TRUE);
}

static Job *pop_done_job(RlLoadQueue *self)
{
    g_mutex_lock(&self->lock);
    const Job *first = g_queue_peek_head(&self->jobs);
    gboolean is_ready = first && first->is_done && !g_cancellable_is_cancelled(self->cancellable);
    Job *job = is_ready ? g_queue_pop_head(&self->jobs) : NULL;
    g_mutex_unlock(&self->lock);
    return job;
}

static void publish(const Job *job, RlCollection *collection)
{
    for (guint i = 0; i < job->find->sources->len; i++) {
        const RlSource *source = job->find->sources->pdata[i];
        if (job->steps[i].error)
            rl_collection_add_problem(collection, source->path, job->steps[i].error->message);
    }
    if (job->error)
        rl_collection_add_problem(collection, job->find->path, job->error->message);
    if (job->report)
        rl_collection_add_report(collection, job->report);
}

double rl_load_queue_drain(RlLoadQueue *self, RlCollection *collection)
{
    for (Job *job; (job = pop_done_job(self)); job_free(job))
        publish(job, collection);

    g_mutex_lock(&self->lock);
    double read = self->n_steps > 0 ? (double)self->n_steps_done / self->n_steps : 1;
    double progress = self->is_walked ? read : 0;
    g_mutex_unlock(&self->lock);
    return progress;
}
