#include "import/perf/rl-perf-profile.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

/* Fewer samples than this share of a run say too little of where a function starts and ends. */
#define LEAST_SHARE_FOR_SPAN 0.01

typedef struct {
    RlSymbol symbol;
    guint index;
    double cost;
    /* Of RlLineTime, in the order of the input. */
    GArray *lines;
} Entry;

typedef struct {
    const char *file;
    guint first;
    guint last;
} Span;

struct _RlPerfProfile {
    GStringChunk *strings;
    /* In the order of the input. */
    GPtrArray *entries;
    GHashTable *by_symbol;
    double sum;
    gboolean has_lines;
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

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_array_unref(entry->lines);
    g_free(entry);
}

RlPerfProfile *rl_perf_profile_new(void)
{
    RlPerfProfile *self = g_new0(RlPerfProfile, 1);
    self->strings = g_string_chunk_new(4096);
    self->entries = g_ptr_array_new_with_free_func(free_entry);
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
        *entry = (Entry){key, self->entries->len, 0, g_array_new(FALSE, FALSE, sizeof(RlLineTime))};
        g_ptr_array_add(self->entries, entry);
        g_hash_table_add(self->by_symbol, entry);
    }
    entry->cost += cost;
    self->sum += cost;
    return entry->index;
}

void rl_perf_profile_add_line(RlPerfProfile *self, guint symbol, const RlFrame *frames,
                              guint n_frames, double cost)
{
    static const RlFrame nowhere = {NULL};
    Entry *entry = self->entries->pdata[symbol];
    RlLineTime line = {entry->symbol.name, entry->symbol.module, n_frames > 0 ? frames : &nowhere,
                       MAX(n_frames, 1), cost};
    g_array_append_val(entry->lines, line);
    self->has_lines |= n_frames > 0;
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

/* The symbol's own lines that have samples, as "file:first-last" for each file. */
static char *dup_spans(const Entry *entry)
{
    g_autoptr(GPtrArray) spans = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_file = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entry->lines->len; i++) {
        const RlLineTime *line = &g_array_index(entry->lines, RlLineTime, i);
        const RlFrame *own = &line->frames[line->n_frames - 1];
        if (!own->file || own->line == 0)
            continue;
        Span *span = g_hash_table_lookup(by_file, own->file);
        if (!span) {
            span = g_memdup2(&(Span){own->file, own->line}, sizeof *span);
            g_ptr_array_add(spans, span);
            g_hash_table_insert(by_file, (char *)own->file, span);
        }
        *span = (Span){own->file, MIN(span->first, own->line), MAX(span->last, own->line)};
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = spans->pdata[i];
        g_string_append_printf(text, "%s%s:%u-%u", i > 0 ? "," : "", span->file, span->first,
                               span->last);
    }
    return g_string_free(text, FALSE);
}

static void state_lines(const RlPerfProfile *self, RlReportBuilder *builder, double scale)
{
    g_autoptr(RlLineTimes) times = rl_line_times_new();
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        for (guint k = 0; k < entry->lines->len; k++) {
            RlLineTime line = g_array_index(entry->lines, RlLineTime, k);
            line.time *= scale;
            rl_line_times_add(times, &line);
        }
        if (entry->cost >= LEAST_SHARE_FOR_SPAN * self->sum) {
            g_autofree char *spans = dup_spans(entry);
            rl_report_builder_set_source(builder, i, 0, spans);
        }
    }
    rl_build_set_line_times(rl_report_get_build(rl_report_builder_peek(builder), 0), times);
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
    if (self->has_lines)
        state_lines(self, builder, scale);
    return TRUE;
}
