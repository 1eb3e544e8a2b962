#include "base/rl-parallel.h"

typedef struct {
    guint n_items;
    guint per_share;
    RlShareFunc func;
    gpointer data;
    int n_taken;
} Work;

static void take_shares(gpointer data, gpointer unused)
{
    Work *work = data;
    for (;;) {
        guint64 first = (guint64)g_atomic_int_add(&work->n_taken, 1) * work->per_share;
        if (first >= work->n_items)
            return;
        work->func(first, MIN(first + work->per_share, work->n_items), work->data);
    }
}

void rl_parallel_for(guint n_items, guint per_share, RlShareFunc func, gpointer data)
{
    g_return_if_fail(per_share > 0);

    Work work = {n_items, per_share, func, data};
    guint n_helpers =
        n_items > per_share ? MIN((n_items - 1) / per_share, g_get_num_processors() - 1) : 0;
    GThreadPool *pool =
        n_helpers > 0 ? g_thread_pool_new(take_shares, NULL, (int)n_helpers, FALSE, NULL) : NULL;
    for (guint i = 0; i < n_helpers; i++)
        g_thread_pool_push(pool, &work, NULL);
    take_shares(&work, NULL);
    if (pool)
        g_thread_pool_free(pool, TRUE, TRUE);
}
