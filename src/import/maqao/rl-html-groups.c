#include "import/maqao/rl-html-groups.h"

#include "base/rl-error.h"
#include "import/rl-cells.h"

#include <glib/gi18n.h>
#include <math.h>

#define RUN_PREFIX "Run "

enum {
    RUNS_ROW,
    LINES_ROW,
    TITLES_ROW,
    FIRST_ENTRY_ROW
};

/* One function of one build. */
typedef struct {
    /* NULL when the page has lost its tooltips. */
    const char *name;
    guint build;
    const char *lines;
    guint n_values;
    char **titles;
    char **values;
} Entry;

typedef struct Reader Reader;
struct Reader {
    const RlHtmlPage *page;
    RlReportBuilder *builder;
    RlReport *report;
    /* From a name to a GArray of the symbols that have it. */
    GHashTable *namesakes;
    gboolean (*take)(Reader *self, const Entry *entry, GError **error);
};

static GArray *get_namesakes(Reader *self, const char *name)
{
    GArray *symbols = g_hash_table_lookup(self->namesakes, name);
    if (!symbols) {
        symbols = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(self->namesakes, (char *)name, symbols);
    }
    return symbols;
}

static double get_value(Reader *self, const RlMetric *metric, guint symbol, guint build)
{
    const double *values = rl_report_get_values(self->report, metric);
    return values ? values[(gsize)symbol * rl_report_get_n_builds(self->report) + build] : NAN;
}

static gboolean has_same_share(Reader *self, const Entry *entry, guint symbol)
{
    for (guint i = 0; i < entry->n_values; i++) {
        const RlMetric *metric = rl_cell_read_metric(entry->titles[i]);
        double value = NAN;
        if ((rl_metric_is(metric, RL_METRIC_TIME) || rl_metric_is(metric, RL_METRIC_COVERAGE)) &&
            (!rl_cell_read_value(entry->values[i], &value, NULL) ||
             value != get_value(self, metric, symbol, entry->build)))
            return FALSE;
    }
    return TRUE;
}

static gboolean take_source(Reader *self, const Entry *entry, GError **error G_GNUC_UNUSED)
{
    GArray *symbols = entry->name ? get_namesakes(self, entry->name) : NULL;
    for (guint i = 0; symbols && i < symbols->len; i++) {
        guint symbol = g_array_index(symbols, guint, i);
        if (!rl_report_get_source(self->report, symbol, entry->build) &&
            has_same_share(self, entry, symbol)) {
            rl_report_builder_set_source(self->builder, symbol, entry->build, entry->lines);
            break;
        }
    }
    return TRUE;
}

/* The first symbol of that name that the entry's build lacks, which is added if need be. */
static int find_vacancy(Reader *self, const Entry *entry, GError **error)
{
    GArray *symbols = get_namesakes(self, entry->name);
    for (guint i = 0; i < symbols->len; i++) {
        guint symbol = g_array_index(symbols, guint, i);
        if (isnan(get_value(self, rl_metric_get(RL_METRIC_TIME), symbol, entry->build)))
            return (int)symbol;
    }
    RlSymbol symbol = {entry->name, "", RL_CATEGORY_NONE};
    int index = rl_report_builder_add_symbol(self->builder, &symbol, error);
    if (index >= 0)
        g_array_append_val(symbols, index);
    return index;
}

static gboolean take_symbol(Reader *self, const Entry *entry, GError **error)
{
    if (!entry->name)
        return rl_fail(error, RL_ERROR_INPUT,
                       _("the script that names the functions is missing from the page"));
    int symbol = find_vacancy(self, entry, error);
    if (symbol < 0)
        return FALSE;
    for (guint i = 0; i < entry->n_values; i++) {
        guint column =
            rl_report_builder_add_column(self->builder, rl_cell_read_metric(entry->titles[i]));
        double *values = rl_report_builder_get_cells(self->builder, column, symbol);
        if (!rl_cell_read_value(entry->values[i], &values[entry->build], error))
            return FALSE;
    }
    rl_report_builder_set_source(self->builder, symbol, entry->build, entry->lines);
    return TRUE;
}

/* From lines of "file: 10-20" to "file:10-20,…". */
static void append_lines(GString *lines, const char *cell)
{
    g_auto(GStrv) items = g_strsplit(cell, "\n", -1);
    for (char **item = items; *item; item++) {
        char *colon = strrchr(g_strstrip(*item), ':');
        if (!colon)
            continue;
        g_strchug(colon + 1);
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "," : "", *item);
    }
}

/* The source lines of each build, which has @width columns. */
static GStrv read_lines(const RlHtmlRow *row, guint n_builds, guint width)
{
    GStrv lines = g_new0(char *, n_builds + 1);
    guint cell = 0;
    guint64 column = 0;
    for (guint build = 0; build < n_builds; build++) {
        GString *text = g_string_new(NULL);
        for (; cell < row->cells->len && column / width == build; cell++) {
            append_lines(text, row->cells->pdata[cell]);
            column += rl_html_row_get_span(row, cell);
        }
        lines[build] = g_string_free(text, FALSE);
    }
    return lines;
}

static gboolean fail_on_shape(GError **error)
{
    return rl_fail(error, RL_ERROR_INPUT,
                   _("a source group does not have the same columns for each build"));
}

static gboolean read_row(Reader *self, const RlHtmlRow *row, GPtrArray *titles, GStrv lines,
                         GError **error)
{
    guint n_builds = rl_report_get_n_builds(self->report);
    guint width = titles->len / n_builds;
    guint cell = 0;
    for (guint build = 0; build < n_builds && cell < row->cells->len; build++) {
        /* A build with nothing on the row has one wide cell. */
        if (rl_html_row_get_span(row, cell) > 1) {
            cell++;
            continue;
        }
        if (cell + width > row->cells->len)
            return fail_on_shape(error);
        Entry entry = {rl_html_page_get_tooltip(self->page, row, cell),
                       build,
                       lines[build],
                       width - 1,
                       (char **)titles->pdata + (gsize)build * width + 1,
                       (char **)row->cells->pdata + cell + 1};
        if (!self->take(self, &entry, error))
            return FALSE;
        cell += width;
    }
    return cell == row->cells->len || fail_on_shape(error);
}

static gboolean read_builds(Reader *self, GPtrArray *cells, GError **error)
{
    g_autofree const char **names = g_new0(const char *, cells->len + 1);
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        names[i] = cell + (g_str_has_prefix(cell, RUN_PREFIX) ? strlen(RUN_PREFIX) : 0);
    }
    return rl_report_builder_set_builds(self->builder, names, error);
}

static gboolean read_group(Reader *self, GPtrArray *table, GError **error)
{
    RlHtmlRow **rows = (RlHtmlRow **)table->pdata;
    GPtrArray *runs = rows[RUNS_ROW]->cells;
    GPtrArray *titles = rows[TITLES_ROW]->cells;
    if (rl_report_get_n_builds(self->report) == 0 && !read_builds(self, runs, error))
        return rl_error_locate(error, self->page->path, rows[RUNS_ROW]->line);
    if (runs->len != rl_report_get_n_builds(self->report) || titles->len % runs->len != 0) {
        fail_on_shape(error);
        return rl_error_locate(error, self->page->path, rows[TITLES_ROW]->line);
    }

    g_auto(GStrv) lines = read_lines(rows[LINES_ROW], runs->len, titles->len / runs->len);
    for (guint i = FIRST_ENTRY_ROW; i < table->len; i++) {
        if (!read_row(self, rows[i], titles, lines, error))
            return rl_error_locate(error, self->page->path, rows[i]->line);
    }
    return TRUE;
}

static gboolean read_groups(Reader *self, GError **error)
{
    g_autoptr(GHashTable) namesakes =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    self->namesakes = namesakes;
    self->report = rl_report_builder_peek(self->builder);
    for (guint i = 0; i < rl_report_get_n_symbols(self->report); i++)
        g_array_append_val(get_namesakes(self, rl_report_get_symbols(self->report)[i].name), i);

    for (guint i = 0; i < self->page->tables->len; i++) {
        const RlHtmlTable *table = self->page->tables->pdata[i];
        if (g_str_equal(table->id, "fct_cmp_table") && table->rows->len > FIRST_ENTRY_ROW &&
            !read_group(self, table->rows, error))
            return FALSE;
    }
    return TRUE;
}

gboolean rl_html_groups_read_sources(const RlHtmlPage *page, RlReportBuilder *builder,
                                     GError **error)
{
    return read_groups(&(Reader){.page = page, .builder = builder, .take = take_source}, error);
}

gboolean rl_html_groups_read_symbols(const RlHtmlPage *page, RlReportBuilder *builder,
                                     GError **error)
{
    return read_groups(&(Reader){.page = page, .builder = builder, .take = take_symbol}, error);
}
