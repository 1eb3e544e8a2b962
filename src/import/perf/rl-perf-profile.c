#include "import/perf/rl-perf-profile.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

typedef struct {
    RlSymbol symbol;
    guint index;
    double cost;
} Entry;

struct _RlPerfProfile {
    GStringChunk *strings;
    /* In the order of the input. */
    GPtrArray *entries;
    GHashTable *by_symbol;
    double sum;
};

/* The strings are interned, so their addresses identify them. */
static guint hash_symbol(gconstpointer data)
{
    const RlSymbol *symbol = data;
    return g_direct_hash(symbol->name) * 31 + g_direct_hash(symbol->module);
}

static gboolean equal_symbols(gconstpointer first, gconstpointer second)
{
    const RlSymbol *a = first;
    const RlSymbol *b = second;
    return a->name == b->name && a->module == b->module;
}

RlPerfProfile *rl_perf_profile_new(void)
{
    RlPerfProfile *self = g_new0(RlPerfProfile, 1);
    self->strings = g_string_chunk_new(4096);
    self->entries = g_ptr_array_new_with_free_func(g_free);
    self->by_symbol = g_hash_table_new(hash_symbol, equal_symbols);
    return self;
}

void rl_perf_profile_free(RlPerfProfile *self)
{
    g_hash_table_unref(self->by_symbol);
    g_ptr_array_unref(self->entries);
    g_string_chunk_free(self->strings);
    g_free(self);
}

guint rl_perf_profile_add(RlPerfProfile *self, const RlSymbol *symbol, double cost)
{
    RlSymbol key = {g_string_chunk_insert_const(self->strings, symbol->name),
                    g_string_chunk_insert_const(self->strings, symbol->module),
                    symbol->stated_category};
    Entry *entry = g_hash_table_lookup(self->by_symbol, &key);
    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = (Entry){key, self->entries->len};
        g_ptr_array_add(self->entries, entry);
        g_hash_table_add(self->by_symbol, entry);
    }
    entry->cost += cost;
    self->sum += cost;
    return entry->index;
}

double rl_perf_profile_get_sum(const RlPerfProfile *self)
{
    return self->sum;
}

RlReportBuilder *rl_perf_profile_start_report(const RlInput *input, const char *profiler)
{
    RlReportBuilder *builder =
        rl_report_builder_new(input->name, input->path, input->format, profiler);
    g_autofree char *file = g_filename_display_basename(input->path);
    const char *name = rl_report_get_name(rl_report_builder_peek(builder));
    const char *slash = strrchr(name, '/');
    g_autoptr(RlBuild) build = rl_build_new(slash ? slash + 1 : name, file);
    rl_build_set_origin(build, input->path, 0);
    rl_report_builder_add_build(builder, build);
    return builder;
}

gboolean rl_perf_profile_fill_report(const RlPerfProfile *self, RlReportBuilder *builder,
                                     double scale, double total, GError **error)
{
    if (self->sum <= 0)
        return rl_fail(error, RL_ERROR_INPUT, _("no function has any samples"));
    rl_build_set_profiled_time(rl_report_get_build(rl_report_builder_peek(builder), 0), total);
    guint times = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    guint coverages = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_COVERAGE));
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        int symbol = rl_report_builder_add_symbol(builder, &entry->symbol, error);
        if (symbol < 0)
            return FALSE;
        *rl_report_builder_get_cells(builder, times, symbol) = entry->cost * scale;
        *rl_report_builder_get_cells(builder, coverages, symbol) =
            100 * entry->cost * scale / total;
    }
    return TRUE;
}
