#include "model/code/rl-line-times.h"

#include "base/rl-median.h"

typedef struct {
    const char *file;
    guint line;
    const char *text;
} Text;

/* All strings are interned, so their addresses identify them. */
struct _RlLineTimes {
    GStringChunk *strings;
    GPtrArray *entries;
    GHashTable *by_place;
    GHashTable *texts;
};

static guint hash_symbol(gconstpointer data)
{
    const RlLineTime *entry = data;
    return g_str_hash(entry->symbol) * 31 + g_str_hash(entry->module);
}

static gboolean equal_symbols(gconstpointer first, gconstpointer second)
{
    const RlLineTime *a = first;
    const RlLineTime *b = second;
    return g_str_equal(a->symbol, b->symbol) && g_str_equal(a->module, b->module);
}

static guint hash_place(gconstpointer data)
{
    const RlLineTime *entry = data;
    guint hash = g_direct_hash(entry->symbol) * 31 + g_direct_hash(entry->module);
    for (guint i = 0; i < entry->n_frames; i++)
        hash = (hash * 31 + g_direct_hash(entry->frames[i].file)) * 31 + entry->frames[i].line;
    return hash;
}

static gboolean equal_places(gconstpointer first, gconstpointer second)
{
    const RlLineTime *a = first;
    const RlLineTime *b = second;
    gboolean equal = a->symbol == b->symbol && a->module == b->module && a->n_frames == b->n_frames;
    for (guint i = 0; equal && i < a->n_frames; i++)
        equal = a->frames[i].file == b->frames[i].file && a->frames[i].line == b->frames[i].line &&
                a->frames[i].function == b->frames[i].function;
    return equal;
}

static guint hash_text(gconstpointer data)
{
    const Text *text = data;
    return g_str_hash(text->file) * 31 + text->line;
}

static gboolean equal_texts(gconstpointer first, gconstpointer second)
{
    const Text *a = first;
    const Text *b = second;
    return a->line == b->line && g_str_equal(a->file, b->file);
}

static void free_entry(gpointer data)
{
    RlLineTime *entry = data;
    g_free((RlFrame *)entry->frames);
    g_free(entry);
}

RlLineTimes *rl_line_times_new(void)
{
    RlLineTimes *self = g_atomic_rc_box_new(RlLineTimes);
    *self = (RlLineTimes){g_string_chunk_new(4096), g_ptr_array_new_with_free_func(free_entry),
                          g_hash_table_new(hash_place, equal_places),
                          g_hash_table_new_full(hash_text, equal_texts, g_free, NULL)};
    return self;
}

RlLineTimes *rl_line_times_ref(RlLineTimes *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    RlLineTimes *self = data;
    g_hash_table_unref(self->texts);
    g_hash_table_unref(self->by_place);
    g_ptr_array_unref(self->entries);
    g_string_chunk_free(self->strings);
}

void rl_line_times_unref(RlLineTimes *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

guint rl_line_times_get_length(const RlLineTimes *self)
{
    return self->entries->len;
}

const RlLineTime *rl_line_times_get(const RlLineTimes *self, guint index)
{
    g_return_val_if_fail(index < self->entries->len, NULL);
    return self->entries->pdata[index];
}

static const char *intern(RlLineTimes *self, const char *text)
{
    return text ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

void rl_line_times_add(RlLineTimes *self, const RlLineTime *entry)
{
    g_return_if_fail(entry->n_frames > 0);

    g_autofree RlFrame *frames = g_new(RlFrame, entry->n_frames);
    for (guint i = 0; i < entry->n_frames; i++)
        frames[i] = (RlFrame){intern(self, entry->frames[i].file), entry->frames[i].line,
                              intern(self, entry->frames[i].function)};
    RlLineTime key = {intern(self, entry->symbol), intern(self, entry->module), frames,
                      entry->n_frames};
    RlLineTime *kept = g_hash_table_lookup(self->by_place, &key);
    if (!kept) {
        kept = g_memdup2(&key, sizeof key);
        kept->frames = g_steal_pointer(&frames);
        g_ptr_array_add(self->entries, kept);
        g_hash_table_add(self->by_place, kept);
    }
    kept->time += entry->time;
}

void rl_line_times_keep_text(RlLineTimes *self, const char *file, guint line, const char *text)
{
    Text kept = {intern(self, file), line, intern(self, text)};
    g_hash_table_add(self->texts, g_memdup2(&kept, sizeof kept));
}

const char *rl_line_times_get_text(const RlLineTimes *self, const char *file, guint line)
{
    const Text *kept = file ? g_hash_table_lookup(self->texts, &(Text){file, line}) : NULL;
    return kept ? kept->text : NULL;
}

/* From an entry of each symbol to the symbol's time in each of @parts. */
static GHashTable *sum_symbols(GPtrArray *parts)
{
    GHashTable *sums = g_hash_table_new_full(hash_symbol, equal_symbols, NULL, g_free);
    for (guint run = 0; run < parts->len; run++) {
        const RlLineTimes *part = parts->pdata[run];
        for (guint i = 0; i < part->entries->len; i++) {
            RlLineTime *entry = part->entries->pdata[i];
            double *times = g_hash_table_lookup(sums, entry);
            if (!times) {
                times = g_new0(double, parts->len);
                g_hash_table_insert(sums, entry, times);
            }
            times[run] += entry->time;
        }
    }
    return sums;
}

static double find_pooling_scale(double *times, guint n_runs)
{
    double sum = 0;
    for (guint i = 0; i < n_runs; i++)
        sum += times[i];
    return sum > 0 ? rl_sort_for_median(times, n_runs) / sum : 0;
}

static void copy_texts(RlLineTimes *self, const RlLineTimes *from)
{
    GHashTableIter texts;
    g_hash_table_iter_init(&texts, from->texts);
    for (gpointer data; g_hash_table_iter_next(&texts, &data, NULL);) {
        const Text *text = data;
        if (!g_hash_table_contains(self->texts, text))
            rl_line_times_keep_text(self, text->file, text->line, text->text);
    }
}

RlLineTimes *rl_line_times_new_pooled(RlBuild *const *runs, guint n_runs)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < n_runs; i++) {
        if (rl_build_get_line_times(runs[i]))
            g_ptr_array_add(parts, rl_build_get_line_times(runs[i]));
    }
    if (parts->len <= 1)
        return parts->len == 1 ? rl_line_times_ref(parts->pdata[0]) : NULL;

    RlLineTimes *self = rl_line_times_new();
    g_autoptr(GHashTable) sums = sum_symbols(parts);
    for (guint run = 0; run < parts->len; run++) {
        const RlLineTimes *part = parts->pdata[run];
        for (guint i = 0; i < part->entries->len; i++) {
            RlLineTime entry = *rl_line_times_get(part, i);
            entry.time *= find_pooling_scale(g_hash_table_lookup(sums, &entry), parts->len);
            if (entry.time > 0)
                rl_line_times_add(self, &entry);
        }
        copy_texts(self, part);
    }
    return self;
}
