#include "import/table/rl-source-blocks.h"

#include "base/rl-error.h"
#include "import/rl-cells.h"

#include <glib/gi18n.h>
#include <math.h>

#define RUN_PREFIX "Run "
#define ID_TITLE "ASM Fct ID"

typedef struct {
    guint build;
    const char *lines;
    double values[RL_N_KNOWN_METRICS];
} Entry;

struct _RlSourceBlocks {
    GArray *entries;
    GStringChunk *strings;
    /* Which known metrics the blocks have. */
    gboolean has_metric[RL_N_KNOWN_METRICS];

    /* The block being read: */
    guint n_builds;
    GPtrArray *lines;
    /* For each cell of a build after the id, its metric or RL_N_KNOWN_METRICS. */
    GArray *metrics;
};

RlSourceBlocks *rl_source_blocks_new(void)
{
    RlSourceBlocks *self = g_new0(RlSourceBlocks, 1);
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    self->strings = g_string_chunk_new(1024);
    self->lines = g_ptr_array_new();
    self->metrics = g_array_new(FALSE, FALSE, sizeof(RlKnownMetric));
    return self;
}

void rl_source_blocks_free(RlSourceBlocks *self)
{
    g_array_unref(self->entries);
    g_string_chunk_free(self->strings);
    g_ptr_array_unref(self->lines);
    g_array_unref(self->metrics);
    g_free(self);
}

gboolean rl_source_blocks_is_start(GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        if (!g_str_has_prefix(cells->pdata[i], RUN_PREFIX))
            return FALSE;
    }
    return cells->len > 0;
}

/* From lines of "- file: 10-20" to "file:10-20,…". */
static const char *read_lines(RlSourceBlocks *self, const char *cell)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    g_auto(GStrv) items = g_strsplit(cell, "\n", -1);
    for (char **item = items; *item; item++) {
        char *colon = strrchr(*item, ':');
        if (!g_str_has_prefix(*item, "- ") || !colon)
            continue;
        *colon = '\0';
        g_string_append_printf(lines, "%s%s:%s", lines->len > 0 ? "," : "", *item + 2,
                               g_strstrip(colon + 1));
    }
    return g_string_chunk_insert_const(self->strings, lines->str);
}

static void read_titles(RlSourceBlocks *self, GPtrArray *cells)
{
    for (guint i = 1; i < cells->len && !rl_cell_is_title(cells->pdata[i], ID_TITLE); i++) {
        const RlMetric *metric = rl_cell_read_metric(cells->pdata[i]);
        RlKnownMetric known = 0;
        while (known < RL_N_KNOWN_METRICS && !rl_metric_is(metric, known))
            known++;
        if (known < RL_N_KNOWN_METRICS)
            self->has_metric[known] = TRUE;
        g_array_append_val(self->metrics, known);
    }
}

static gboolean read_entry(RlSourceBlocks *self, guint build, char **cells, GError **error)
{
    Entry entry = {build, build < self->lines->len ? self->lines->pdata[build] : ""};
    for (guint i = 0; i < self->metrics->len; i++) {
        RlKnownMetric known = g_array_index(self->metrics, RlKnownMetric, i);
        if (known < RL_N_KNOWN_METRICS &&
            !rl_cell_read_value(cells[i], &entry.values[known], error))
            return FALSE;
    }
    if (*entry.lines)
        g_array_append_val(self->entries, entry);
    return TRUE;
}

/* A build with nothing on the row has one empty cell. */
static guint count_builds(RlSourceBlocks *self, GPtrArray *cells)
{
    guint count = 0;
    for (guint at = 0; at < cells->len; count++)
        at += *(char *)cells->pdata[at] ? 1 + self->metrics->len : 1;
    return count;
}

static gboolean read_entries(RlSourceBlocks *self, GPtrArray *cells, GError **error)
{
    guint at = 0;
    /* The text may drop the first build's empty cell. */
    guint first = count_builds(self, cells) < self->n_builds ? 1 : 0;
    for (guint build = first; build < self->n_builds && at < cells->len; build++) {
        if (!*(char *)cells->pdata[at++])
            continue;
        if (at + self->metrics->len > cells->len)
            return rl_fail(error, RL_ERROR_INPUT, _("a row of a source block is cut short"));
        if (!read_entry(self, build, (char **)cells->pdata + at, error))
            return FALSE;
        at += self->metrics->len;
    }
    return TRUE;
}

gboolean rl_source_blocks_add_row(RlSourceBlocks *self, GPtrArray *cells, GError **error)
{
    if (rl_source_blocks_is_start(cells)) {
        self->n_builds = cells->len;
        g_ptr_array_set_size(self->lines, 0);
        g_array_set_size(self->metrics, 0);
    } else if (self->n_builds == 0 || cells->len == 0) {
        return TRUE;
    } else if (self->metrics->len > 0) {
        return read_entries(self, cells, error);
    } else if (rl_cell_is_title(cells->pdata[0], ID_TITLE)) {
        read_titles(self, cells);
    } else if (self->lines->len == 0) {
        /* Each build has a cell for a button, which the text may drop from the first build,
         * and one for its lines. */
        for (guint i = cells->len % 2 == 0 ? 1 : 0; i < cells->len; i += 2)
            g_ptr_array_add(self->lines, (char *)read_lines(self, cells->pdata[i]));
    }
    return TRUE;
}

static char *make_key(RlSourceBlocks *self, RlReport *report, guint build, const double *values)
{
    GString *key = g_string_new(NULL);
    g_string_append_printf(key, "%u", build);
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        /* The blocks print 0.00 for a rate that the table has as NA. */
        if (self->has_metric[known] && rl_report_get_values(report, rl_metric_get(known)))
            g_string_append_printf(key, " %a", isnan(values[known]) ? 0 : values[known]);
    }
    return g_string_free(key, FALSE);
}

/* From a key to the one symbol that has those values, or to -1 when several do. */
static GHashTable *index_symbols(RlSourceBlocks *self, RlReport *report)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint n_builds = rl_report_get_n_builds(report);
    for (guint cell = 0; cell < rl_report_get_n_symbols(report) * n_builds; cell++) {
        double values[RL_N_KNOWN_METRICS];
        for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
            const double *column = rl_report_get_values(report, rl_metric_get(known));
            values[known] = column ? column[cell] : NAN;
        }
        if (isnan(values[RL_METRIC_TIME]))
            continue;
        char *key = make_key(self, report, cell % n_builds, values);
        int symbol = g_hash_table_contains(index, key) ? -1 : (int)(cell / n_builds);
        g_hash_table_insert(index, key, GINT_TO_POINTER(symbol));
    }
    return index;
}

void rl_source_blocks_apply(RlSourceBlocks *self, RlReportBuilder *builder)
{
    if (self->entries->len == 0)
        return;

    RlReport *report = rl_report_builder_peek(builder);
    g_autoptr(GHashTable) index = index_symbols(self, report);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        g_autofree char *key = make_key(self, report, entry->build, entry->values);
        gpointer symbol = NULL;
        if (g_hash_table_lookup_extended(index, key, NULL, &symbol) && GPOINTER_TO_INT(symbol) >= 0)
            rl_report_builder_set_source(builder, GPOINTER_TO_INT(symbol), entry->build,
                                         entry->lines);
    }
}
