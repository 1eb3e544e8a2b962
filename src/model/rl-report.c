#include "model/rl-report-private.h"

static GType get_item_type(GListModel *model)
{
    return RL_TYPE_BUILD;
}

static guint get_n_items(GListModel *model)
{
    return RL_REPORT(model)->builds->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    GPtrArray *builds = RL_REPORT(model)->builds;
    return position < builds->len ? g_object_ref(builds->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_TYPE_WITH_CODE(RlReport, rl_report, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void rl_report_finalize(GObject *object)
{
    RlReport *self = RL_REPORT(object);
    g_free(self->name);
    g_free(self->path);
    g_ptr_array_unref(self->builds);
    g_array_unref(self->symbols);
    g_array_unref(self->columns);
    g_free(self->derived_times);
    g_clear_object(&self->runs);
    g_free(self->first_runs);
    g_array_unref(self->caveats);
    g_ptr_array_unref(self->sentences);
    g_free(self->occurrences);
    g_clear_object(&self->lender);
    g_hash_table_unref(self->sources);
    g_string_chunk_free(self->strings);
    G_OBJECT_CLASS(rl_report_parent_class)->finalize(object);
}

static void rl_report_class_init(RlReportClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_report_finalize;
}

static void clear_column(gpointer data)
{
    RlColumn *column = data;
    g_free(column->values);
    g_free(column->measured_in);
}

static void clear_caveat(gpointer data)
{
    g_strfreev((GStrv)((RlCaveat *)data)->arguments);
}

static void rl_report_init(RlReport *self)
{
    self->builds = g_ptr_array_new_with_free_func(g_object_unref);
    self->symbols = g_array_new(FALSE, FALSE, sizeof(RlSymbol));
    self->columns = g_array_new(FALSE, FALSE, sizeof(RlColumn));
    g_array_set_clear_func(self->columns, clear_column);
    self->time_metric = rl_metric_get(RL_METRIC_TIME);
    self->sources = g_hash_table_new(NULL, NULL);
    self->strings = g_string_chunk_new(4096);
    self->caveats = g_array_new(FALSE, FALSE, sizeof(RlCaveat));
    g_array_set_clear_func(self->caveats, clear_caveat);
    self->sentences = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(self->sentences, NULL);
}

const char *rl_report_get_name(RlReport *self)
{
    return self->name;
}

const char *rl_report_get_path(RlReport *self)
{
    return self->path;
}

const char *rl_report_get_format(RlReport *self)
{
    return self->format;
}

const char *rl_report_get_profiler(RlReport *self)
{
    return self->profiler;
}

const char *const *rl_report_get_caveats(RlReport *self)
{
    return (const char *const *)self->sentences->pdata;
}

const RlCaveat *rl_report_get_caveat(RlReport *self, guint index)
{
    g_return_val_if_fail(index < self->caveats->len, NULL);
    return &g_array_index(self->caveats, RlCaveat, index);
}

gboolean rl_report_has_caveat(RlReport *self, RlCaveatCode code)
{
    for (guint i = 0; rl_report_get_caveats(self)[i]; i++) {
        if (rl_report_get_caveat(self, i)->code == code)
            return TRUE;
    }
    return FALSE;
}

const char *rl_report_get_unit(RlReport *self)
{
    return self->time_metric->unit;
}

const RlMetric *rl_report_get_time_metric(RlReport *self)
{
    return self->time_metric;
}

RlReport *rl_report_get_runs(RlReport *self)
{
    return self->runs ? self->runs : self;
}

guint rl_report_get_first_run(RlReport *self, guint build)
{
    g_return_val_if_fail(build < self->builds->len, 0);
    return self->runs ? self->first_runs[build] : build;
}

guint rl_report_get_n_builds(RlReport *self)
{
    return self->builds->len;
}

RlBuild *rl_report_get_build(RlReport *self, guint build)
{
    g_return_val_if_fail(build < self->builds->len, NULL);
    return self->builds->pdata[build];
}

static int find_build_by(RlReport *self, const char *(*get)(RlBuild *), const char *wanted)
{
    for (guint build = 0; wanted && build < self->builds->len; build++) {
        if (g_strcmp0(get(self->builds->pdata[build]), wanted) == 0)
            return (int)build;
    }
    return -1;
}

int rl_report_find_build(RlReport *self, const char *name)
{
    int build = find_build_by(self, rl_build_get_name, name);
    if (build < 0)
        build = find_build_by(self, rl_build_get_untrimmed_name, name);
    if (build < 0)
        build = find_build_by(self, rl_build_get_full_name, name);
    return build >= 0 ? build : find_build_by(self, rl_build_get_id, name);
}

int rl_report_find_build_by_id(RlReport *self, const char *id)
{
    int build = find_build_by(self, rl_build_get_id, id);
    return build >= 0 ? build : rl_report_find_build(self, id);
}

GArray *rl_report_list_values(RlReport *self, RlFact fact)
{
    GPtrArray *runs = rl_report_get_runs(self)->builds;
    GArray *values = g_array_new(FALSE, FALSE, sizeof(RlValue));
    for (guint i = 0; i < runs->len; i++) {
        RlValue value = rl_build_get_value(runs->pdata[i], fact);
        if (value.text)
            g_array_append_val(values, value);
    }
    g_array_sort(values, (GCompareFunc)rl_value_compare);
    for (guint i = values->len; i-- > 1;) {
        const RlValue *value = &g_array_index(values, RlValue, i);
        if (rl_value_compare(value - 1, value) == 0)
            g_array_remove_index(values, i);
    }
    return values;
}

guint rl_report_get_n_symbols(RlReport *self)
{
    return self->symbols->len;
}

const RlSymbol *rl_report_get_symbols(RlReport *self)
{
    return (const RlSymbol *)self->symbols->data;
}

static guint hash_symbol(gconstpointer data)
{
    const RlSymbol *symbol = data;
    return g_str_hash(symbol->name) * 31 + g_direct_hash(symbol->module);
}

static gboolean are_namesakes(gconstpointer first, gconstpointer second)
{
    const RlSymbol *a = first;
    const RlSymbol *b = second;
    return a->module == b->module && g_str_equal(a->name, b->name);
}

static guint *count_occurrences(RlReport *self)
{
    const RlSymbol *symbols = rl_report_get_symbols(self);
    g_autoptr(GHashTable) latest = g_hash_table_new(hash_symbol, are_namesakes);
    guint *occurrences = g_new0(guint, self->symbols->len);
    for (guint i = 0; i < self->symbols->len; i++) {
        const RlSymbol *previous = g_hash_table_lookup(latest, &symbols[i]);
        occurrences[i] = previous ? occurrences[previous - symbols] + 1 : 1;
        g_hash_table_add(latest, (gpointer)&symbols[i]);
    }
    return occurrences;
}

guint rl_report_get_occurrence(RlReport *self, guint symbol)
{
    g_return_val_if_fail(symbol < self->symbols->len, 0);
    static GMutex lock;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!self->occurrences)
        self->occurrences = count_occurrences(self);
    return self->occurrences[symbol];
}

guint rl_report_get_n_metrics(RlReport *self)
{
    return self->columns->len;
}

const RlMetric *rl_report_get_metric(RlReport *self, guint index)
{
    g_return_val_if_fail(index < self->columns->len, NULL);
    return g_array_index(self->columns, RlColumn, index).metric;
}

const RlMetric *rl_report_find_metric(RlReport *self, const char *id)
{
    for (guint i = 0; i < self->columns->len; i++) {
        if (g_strcmp0(rl_report_get_metric(self, i)->id, id) == 0)
            return rl_report_get_metric(self, i);
    }
    return NULL;
}

RlColumn *rl_report_find_column(RlReport *self, const RlMetric *metric)
{
    metric = rl_metric_unscale(metric);
    if (rl_metric_is(metric, RL_METRIC_TIME))
        metric = self->time_metric;
    for (guint i = 0; i < self->columns->len; i++) {
        RlColumn *column = &g_array_index(self->columns, RlColumn, i);
        if (column->metric == metric || column->metric->original == metric)
            return column;
    }
    return NULL;
}

const double *rl_report_get_values(RlReport *self, const RlMetric *metric)
{
    RlColumn *column = rl_report_find_column(self, metric);
    return column ? column->values : NULL;
}

gboolean rl_report_is_measured_in(RlReport *self, const RlMetric *metric, guint build)
{
    g_return_val_if_fail(build < self->builds->len, FALSE);
    RlColumn *column = rl_report_find_column(self, metric);
    return column && column->measured_in[build];
}

gboolean rl_report_is_measured(RlReport *self, const RlMetric *metric)
{
    for (guint build = 0; build < self->builds->len; build++) {
        if (rl_report_is_measured_in(self, metric, build))
            return TRUE;
    }
    return FALSE;
}

double rl_report_get_derived_time(RlReport *self, guint build)
{
    g_return_val_if_fail(build < self->builds->len, 0);
    return rl_settle_sum(self->derived_times[build]);
}

const char *rl_report_get_source(RlReport *self, guint symbol, guint build)
{
    return g_hash_table_lookup(self->sources, GUINT_TO_POINTER(symbol * self->builds->len + build));
}

gboolean rl_report_has_sources(RlReport *self)
{
    return g_hash_table_size(self->sources) > 0;
}

RlReport *rl_report_borrow(RlReport *lender)
{
    RlReport *self = g_object_new(RL_TYPE_REPORT, NULL);
    /* Straight from the owner, so that amending again and again makes no chain. */
    self->lender = g_object_ref(lender->lender ? lender->lender : lender);
    self->name = g_strdup(lender->name);
    self->path = g_strdup(lender->path);
    self->format = lender->format;
    self->profiler = lender->profiler;
    self->time_metric = lender->time_metric;
    self->derived_times = g_memdup2(lender->derived_times, lender->builds->len * sizeof(double));
    g_array_unref(self->symbols);
    self->symbols = g_array_ref(lender->symbols);
    g_array_unref(self->columns);
    self->columns = g_array_ref(lender->columns);
    g_hash_table_unref(self->sources);
    self->sources = g_hash_table_ref(lender->sources);
    return self;
}

void rl_report_take_caveat(RlReport *self, const RlCaveat *caveat)
{
    g_autofree char *sentence = rl_caveat_dup_sentence(caveat);
    g_return_if_fail(sentence != NULL);
    if (g_strv_contains(rl_report_get_caveats(self), sentence))
        return;
    RlCaveat copy = {caveat->code, (const char *const *)g_strdupv((GStrv)caveat->arguments)};
    g_ptr_array_insert(self->sentences, (int)self->caveats->len, g_steal_pointer(&sentence));
    g_array_append_val(self->caveats, copy);
}

void rl_report_take_caveats(RlReport *self, RlReport *from)
{
    for (guint i = 0; i < from->caveats->len; i++)
        rl_report_take_caveat(self, rl_report_get_caveat(from, i));
}
