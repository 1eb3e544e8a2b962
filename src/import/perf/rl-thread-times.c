#include "import/perf/rl-thread-times.h"

/* A launcher, a shell or a runtime's monitor has no more than this beside the busiest thread. */
#define STRAY_SHARE 0.01
#define STRAY_SAMPLES 2.5

typedef struct {
    guint symbol;
    int thread;
    double seconds;
} Cell;

struct _RlThreadTimes {
    GArray *cells;
    /* From a thread to its seconds in all symbols. */
    GHashTable *totals;
    double busiest;
};

typedef struct {
    guint n_threads;
    double sum;
    double most;
} Figures;

RlThreadTimes *rl_thread_times_new(void)
{
    RlThreadTimes *self = g_new0(RlThreadTimes, 1);
    self->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    self->totals = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return self;
}

void rl_thread_times_free(RlThreadTimes *self)
{
    g_array_unref(self->cells);
    g_hash_table_unref(self->totals);
    g_free(self);
}

void rl_thread_times_add(RlThreadTimes *self, guint symbol, int thread, double seconds)
{
    double *total = g_hash_table_lookup(self->totals, GINT_TO_POINTER(thread));
    if (!total) {
        total = g_new0(double, 1);
        g_hash_table_insert(self->totals, GINT_TO_POINTER(thread), total);
    }
    *total += seconds;
    self->busiest = MAX(self->busiest, *total);
    Cell cell = {symbol, thread, seconds};
    g_array_append_val(self->cells, cell);
}

static int compare_cells(gconstpointer first, gconstpointer second)
{
    const Cell *a = first;
    const Cell *b = second;
    if (a->symbol != b->symbol)
        return a->symbol < b->symbol ? -1 : 1;
    return (a->thread > b->thread) - (a->thread < b->thread);
}

/* Of the symbol at @cell, which moves past it. If only strays ran it, the slowest stands for all.
 */
static Figures sum_symbol(RlThreadTimes *self, const Cell **cell, const Cell *end, double least)
{
    Figures workers = {0};
    double stray = 0;
    for (guint symbol = (*cell)->symbol; *cell < end && (*cell)->symbol == symbol;) {
        const Cell *first = *cell;
        double seconds = 0;
        for (; *cell < end && compare_cells(*cell, first) == 0; ++*cell)
            seconds += (*cell)->seconds;
        const double *total = g_hash_table_lookup(self->totals, GINT_TO_POINTER(first->thread));
        if (*total >= least)
            workers =
                (Figures){workers.n_threads + 1, workers.sum + seconds, MAX(workers.most, seconds)};
        else
            stray = MAX(stray, seconds);
    }
    return workers.n_threads > 0 ? workers : (Figures){1, stray, stray};
}

static void set_value(RlReportBuilder *builder, RlKnownMetric metric, guint symbol, double value)
{
    guint column = rl_report_builder_add_column(builder, rl_metric_get(metric));
    *rl_report_builder_get_cells(builder, column, symbol) = value;
}

void rl_thread_times_state(RlThreadTimes *self, RlReportBuilder *builder, double sample_seconds)
{
    if (self->cells->len == 0)
        return;
    double least =
        fmin(fmax(STRAY_SHARE * self->busiest, STRAY_SAMPLES * sample_seconds), self->busiest / 2);
    guint n_workers = 0;
    GHashTableIter totals;
    g_hash_table_iter_init(&totals, self->totals);
    for (gpointer total; g_hash_table_iter_next(&totals, NULL, &total);)
        n_workers += *(double *)total >= least;
    g_autofree char *count = g_strdup_printf("%u", n_workers);
    rl_build_set_fact(rl_report_get_build(rl_report_builder_peek(builder), 0), RL_FACT_THREADS,
                      count);

    g_array_sort(self->cells, compare_cells);
    const Cell *cell = (const Cell *)self->cells->data;
    for (const Cell *end = cell + self->cells->len; cell < end;) {
        guint symbol = cell->symbol;
        Figures figures = sum_symbol(self, &cell, end, least);
        set_value(builder, RL_METRIC_THREADS, symbol, figures.n_threads);
        set_value(builder, RL_METRIC_MAX_THREAD_TIME, symbol, figures.most);
        set_value(builder, RL_METRIC_MEAN_THREAD_TIME, symbol, figures.sum / figures.n_threads);
    }
}
