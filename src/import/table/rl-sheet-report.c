#include "import/table/rl-sheet-report.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/rl-cells.h"
#include "import/table/rl-sheet-layout.h"
#include "import/table/rl-sheet-numbers.h"
#include "import/table/rl-sheet-rows.h"
#include "import/table/rl-sheet-runs.h"
#include "import/table/rl-sheet-units.h"
#include "model/rl-report-builder.h"

#include <glib/gi18n.h>

#define ROUNDING 0.01

typedef struct {
    RlSheet *sheet;
    const RlSheetLayout *layout;
    RlReportBuilder *builder;
    /* From a name to its index plus one. */
    GHashTable *builds;
    /* The same for a module and a name, where a symbol takes several rows. */
    GHashTable *symbols;
    /* From rl_sheet_name_runs(). */
    GHashTable *facts;
    /* Of the times so far, where rows state it. */
    const char *unit;
    RlSheetRows rows;
    /* What an error is about. */
    guint line;
} Filler;

static const RlMeasure *get_measure(const Filler *self, guint index)
{
    return &g_array_index(self->layout->measures, RlMeasure, index);
}

static const char *get_key(const Filler *self, const RlSheetRow *row, RlSheetKey key)
{
    return rl_sheet_row_get(row, self->layout->titles.keys[key]);
}

static const char *get_build(const Filler *self, const RlSheetRow *row, const RlMeasure *measure)
{
    return measure->build ? measure->build : get_key(self, row, RL_KEY_BUILD);
}

/* In rows typed by hand, "GCC" among "gcc" would quietly become a build with a few functions. */
static gboolean check_spelling(GHashTable *spellings, char *name, GError **error)
{
    g_autofree char *normal = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    g_autofree char *key = g_utf8_casefold(normal, -1);
    const char *earlier = g_hash_table_lookup(spellings, key);
    if (earlier)
        return rl_fail(error, RL_ERROR_INPUT,
                       _("the builds “%s” and “%s” look like one; spell them alike or rename one"),
                       earlier, name);
    return g_hash_table_insert(spellings, g_steal_pointer(&key), name);
}

static gboolean set_builds(Filler *self, GError **error)
{
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = self->layout->first_row; i < self->layout->end_row; i++) {
        const RlSheetRow *row = rl_sheet_get_row(self->sheet, i);
        if (!self->rows.counts[i])
            continue;
        for (guint k = 0; k < self->layout->measures->len; k++) {
            char *name = (char *)get_build(self, row, get_measure(self, k));
            if (!*name || g_hash_table_contains(self->builds, name))
                continue;
            if (!get_measure(self, k)->build && !check_spelling(spellings, name, error)) {
                self->line = row->line;
                return FALSE;
            }
            g_ptr_array_add(names, name);
            g_hash_table_insert(self->builds, name, GUINT_TO_POINTER(names->len));
        }
        if (self->layout->titles.shape != RL_SHAPE_LONG)
            break;
    }
    if (names->len == 0)
        return rl_fail(error, RL_ERROR_INPUT, _("no functions are listed"));
    g_ptr_array_add(names, NULL);
    return rl_report_builder_set_builds(self->builder, (const char *const *)names->pdata, error);
}

static RlCategory find_category(const char *text)
{
    for (RlCategory category = 0; *text && category < RL_N_CATEGORIES; category++) {
        if (g_ascii_strcasecmp(text, rl_category_get_id(category)) == 0 ||
            g_str_equal(text, rl_category_get_name(category)) ||
            g_str_equal(text, rl_category_get_label(category)))
            return category;
    }
    return RL_CATEGORY_NONE;
}

/* Runlens's Markdown has "name (library)". */
static void split_label(Filler *self, RlSymbol *symbol)
{
    const char *start = g_strrstr(symbol->name, " (");
    if (!start ||
        !(g_str_equal(start, " (kernel)") || strstr(start, ".so") ||
          g_str_has_prefix(start, " (lib")) ||
        !g_str_has_suffix(start, ")"))
        return;
    symbol->module =
        g_string_chunk_insert_len(self->sheet->strings, start + 2, (gssize)strlen(start) - 3);
    symbol->name =
        g_string_chunk_insert_len(self->sheet->strings, symbol->name, start - symbol->name);
}

/* Runlens writes "libomp" where builds have different files of that library. */
static void complete_library(Filler *self, RlSymbol *symbol)
{
    if (!g_str_has_prefix(symbol->module, "lib") || strchr(symbol->module, '.') ||
        symbol->stated_category == RL_CATEGORY_APPLICATION)
        return;
    g_autofree char *file = g_strconcat(symbol->module, ".so", NULL);
    symbol->module = g_string_chunk_insert_const(self->sheet->strings, file);
}

static RlSymbol read_symbol(Filler *self, const RlSheetRow *row)
{
    RlSymbol symbol = {get_key(self, row, RL_KEY_NAME), get_key(self, row, RL_KEY_MODULE),
                       find_category(get_key(self, row, RL_KEY_CATEGORY))};
    gboolean has_labels = self->layout->titles.has_metric_corner || self->sheet->delimiter == '|';
    if (has_labels && !*symbol.module)
        split_label(self, &symbol);
    if (has_labels || symbol.stated_category != RL_CATEGORY_NONE)
        complete_library(self, &symbol);
    /* A function may be called "kernel"; the row of a category starts with a capital. */
    if (symbol.stated_category == RL_CATEGORY_NONE && !*symbol.module &&
        !g_ascii_islower(*symbol.name))
        symbol.stated_category = find_category(symbol.name);
    return symbol;
}

static const RlMetric *get_metric(const Filler *self, const RlSheetRow *row,
                                  const RlMeasure *measure)
{
    const char *title = get_key(self, row, RL_KEY_METRIC);
    if (rl_metric_is_elapsed(rl_metric_find_known(title)))
        return rl_metric_get(RL_METRIC_TIME);
    return *title ? rl_cell_read_metric(title) : measure->metric;
}

static double *get_cell(Filler *self, const RlSheetRow *row, const RlMeasure *measure, int symbol)
{
    guint column = rl_report_builder_add_column(self->builder, get_metric(self, row, measure));
    gpointer build = g_hash_table_lookup(self->builds, get_build(self, row, measure));
    return rl_report_builder_get_cells(self->builder, column, symbol) + GPOINTER_TO_UINT(build) - 1;
}

static gboolean is_taken(Filler *self, const RlSheetRow *row, int symbol)
{
    for (guint k = 0; k < self->layout->measures->len; k++) {
        if (!isnan(*get_cell(self, row, get_measure(self, k), symbol)))
            return TRUE;
    }
    return FALSE;
}

static gboolean spreads_symbols_over_rows(const RlSheetTitles *titles)
{
    return titles->shape == RL_SHAPE_LONG || titles->keys[RL_KEY_METRIC] >= 0;
}

static guint count_distinct(const Filler *self, RlSheetKey key, RlSheetKey other_key)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = self->layout->first_row; i < self->layout->end_row; i++) {
        const RlSheetRow *row = rl_sheet_get_row(self->sheet, i);
        if (self->rows.counts[i])
            g_hash_table_add(seen, g_strconcat(get_key(self, row, key), "\n",
                                               get_key(self, row, other_key), NULL));
    }
    return g_hash_table_size(seen);
}

/* A small table whose rows each name a new build, symbol or metric makes a huge report. */
static gboolean check_size(const Filler *self, GError **error)
{
    if (!spreads_symbols_over_rows(&self->layout->titles))
        return TRUE;
    guint n_metrics = self->layout->titles.keys[RL_KEY_METRIC] >= 0
                          ? count_distinct(self, RL_KEY_METRIC, RL_KEY_METRIC)
                          : self->layout->measures->len;
    return rl_report_builder_check_size(self->builder, self->sheet->rows->len, n_metrics, NULL) ||
           rl_report_builder_check_size(
               self->builder, count_distinct(self, RL_KEY_NAME, RL_KEY_MODULE), n_metrics, error);
}

static int find_symbol(Filler *self, const RlSheetRow *row, GError **error)
{
    RlSymbol symbol = read_symbol(self, row);
    const RlSheetTitles *titles = &self->layout->titles;
    if (!spreads_symbols_over_rows(titles))
        return rl_report_builder_add_symbol(self->builder, &symbol, error);

    g_autofree char *key = g_strconcat(symbol.module, "\n", symbol.name, NULL);
    int index = GPOINTER_TO_INT(g_hash_table_lookup(self->symbols, key)) - 1;
    if (index >= 0 && !is_taken(self, row, index))
        return index;
    /* Names that MAQAO cut can be alike. Any other may be a repeat, which must not be added. */
    if (index >= 0 && titles->shape == RL_SHAPE_LONG && !g_str_has_suffix(symbol.name, "...")) {
        rl_fail(error, RL_ERROR_INPUT,
                _("“%s” has a second row for “%s”; keep one row for each build and function"),
                get_key(self, row, RL_KEY_BUILD), symbol.name);
        return -1;
    }
    index = rl_report_builder_add_symbol(self->builder, &symbol, error);
    g_hash_table_insert(self->symbols, g_steal_pointer(&key), GINT_TO_POINTER(index + 1));
    return index;
}

static gboolean check_row(const Filler *self, const RlSheetRow *row, GError **error)
{
    const RlSheetRow *titles = rl_sheet_get_row(self->sheet, 0);
    guint width = MAX(self->layout->width, titles->n_cells);
    gboolean overflows = FALSE;
    /* Row numbers can be moved to the end, but a decimal comma between commas adds a cell. */
    for (guint i = self->layout->width; i < row->n_cells; i++)
        overflows |= *row->cells[i] && !*rl_sheet_row_get(titles, (int)i) &&
                     (i >= titles->n_cells || row->n_cells != titles->n_cells);
    const char *first = rl_sheet_row_get(row, get_measure(self, 0)->column);
    if (g_str_equal(get_key(self, row, RL_KEY_NAME), get_key(self, titles, RL_KEY_NAME)) &&
        !g_ascii_isdigit(*first) && !rl_cell_is_absent(first))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("a second table starts here; give each table its own file"));
    if (row->n_cells < self->layout->width || overflows)
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"), width,
                       row->n_cells);
    if (!*get_build(self, row, get_measure(self, 0)))
        return rl_fail(error, RL_ERROR_INPUT, _("a build has no name"));
    return *get_key(self, row, RL_KEY_NAME) || *get_key(self, row, RL_KEY_MODULE) ||
           rl_fail(error, RL_ERROR_INPUT, _("the row names no function"));
}

/* Applies the unit that @row states for its time. */
static gboolean convert_time(Filler *self, const RlSheetRow *row, double *time, GError **error)
{
    const char *stated = get_key(self, row, RL_KEY_UNIT);
    double seconds = *stated ? rl_unit_get_seconds(stated) : 1;
    const char *unit = seconds > 0 ? RL_UNIT_SECONDS : stated;
    if (self->unit && !g_str_equal(unit, self->unit))
        return rl_fail(error, RL_ERROR_INPUT, _("times in “%s” and in “%s” cannot be compared"),
                       self->unit, unit);
    if (!self->unit && seconds == 0)
        rl_report_builder_set_unit(self->builder, unit);
    self->unit = unit;
    *time *= seconds > 0 ? seconds : 1;
    return TRUE;
}

static gboolean add_row(Filler *self, const RlSheetRow *row, GError **error)
{
    int symbol = check_row(self, row, error) ? find_symbol(self, row, error) : -1;
    for (guint k = 0; symbol >= 0 && k < self->layout->measures->len; k++) {
        const RlMeasure *measure = get_measure(self, k);
        const RlMetric *metric = get_metric(self, row, measure);
        double *cell = get_cell(self, row, measure, symbol);
        if (self->sheet->unit && rl_metric_is(metric, RL_METRIC_TIME))
            metric = self->layout->time_metric;
        const char *text = rl_sheet_row_get(row, measure->column);
        if (!rl_number_read(text, self->layout->mark, metric, measure->scale, cell, error))
            return FALSE;
        if (measure->scale == 1 && rl_number_find_unit(text) == 0 &&
            rl_metric_is(metric, RL_METRIC_TIME) && !convert_time(self, row, cell, error))
            return FALSE;
    }
    return symbol >= 0;
}

/* A total is 100 × time / coverage, so fractions would make it a hundred times too long. */
static gboolean check_coverage(const Filler *self, GError **error)
{
    RlReport *report = rl_report_builder_peek(self->builder);
    const double *values = rl_report_get_values(report, rl_metric_get(RL_METRIC_COVERAGE));
    const RlSheetRow *titles = rl_sheet_get_row(self->sheet, 0);
    guint n_builds = rl_report_get_n_builds(report);
    double sum = 0;
    for (guint i = 0; i < titles->n_cells; i++) {
        if (strchr(titles->cells[i], '%'))
            return TRUE;
    }
    for (guint i = 0; values && i < rl_report_get_n_symbols(report) * n_builds; i++)
        sum += isnan(values[i]) ? 0 : values[i];
    return sum == 0 || sum > (1 + ROUNDING) * n_builds ||
           rl_fail(error, RL_ERROR_INPUT,
                   _("the coverage looks like fractions; give percentages under “Coverage (%%)”"));
}

static void state_assumptions(const Filler *self)
{
    for (guint i = 0; i < self->layout->skipped->len; i++)
        rl_report_builder_note(self->builder, RL_CAVEAT_COLUMN_LEFT_OUT,
                               self->layout->skipped->pdata[i], NULL);
    for (guint i = 0; i < self->layout->measures->len; i++) {
        const char *name = get_measure(self, i)->build;
        if (!get_measure(self, i)->is_aside)
            continue;
        guint build = GPOINTER_TO_UINT(g_hash_table_lookup(self->builds, name)) - 1;
        rl_build_set_aside(rl_report_get_build(rl_report_builder_peek(self->builder), build), TRUE);
        rl_report_builder_note(self->builder, RL_CAVEAT_COLUMN_ASIDE, name, NULL);
    }
    if (self->rows.doubtful)
        rl_report_builder_note(self->builder, RL_CAVEAT_ROW_LEFT_OUT, self->rows.doubtful, NULL);
    if (self->layout->assumes_seconds)
        rl_report_builder_note(self->builder, RL_CAVEAT_SECONDS_ASSUMED, NULL);
}

static RlReport *fill(Filler *self, GCancellable *cancellable, GError **error)
{
    guint titles_line = self->line;
    if (!set_builds(self, error) || !check_size(self, error))
        return NULL;
    for (guint i = self->layout->first_row; i < self->layout->end_row; i++) {
        const RlSheetRow *row = rl_sheet_get_row(self->sheet, i);
        self->line = row->line;
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            (self->rows.counts[i] && !add_row(self, row, error)))
            return NULL;
    }
    self->line = titles_line;
    state_assumptions(self);
    rl_sheet_state_facts(self->facts, rl_report_builder_peek(self->builder));
    return check_coverage(self, error) ? rl_report_builder_finish(self->builder, error) : NULL;
}

RlReport *rl_sheet_to_report(RlSheet *sheet, const RlInput *input, GError **error)
{
    g_autoptr(GHashTable) facts = rl_sheet_name_runs(sheet, input->path, error);
    if (!facts)
        return NULL;
    g_auto(RlSheetLayout) layout = {0};
    if (!rl_sheet_layout_init(&layout, sheet, error)) {
        rl_error_locate(error, input->path, rl_sheet_get_row(sheet, layout.first_row - 1)->line);
        return NULL;
    }
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(input->name, input->path, input->format,
                              layout.titles.shape == RL_SHAPE_WIDE ? RL_PROFILER_MAQAO : NULL);
    g_autoptr(GHashTable) builds = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(RlSheetRows) rows = rl_sheet_rows_sort_out(sheet, &layout);
    Filler filler = {sheet,   &layout, builder,      builds,
                     symbols, facts,   .rows = rows, .line = rl_sheet_get_row(sheet, 0)->line};
    if (sheet->unit)
        rl_report_builder_set_unit(builder, sheet->unit);
    RlReport *report = fill(&filler, input->cancellable, error);
    if (!report)
        rl_error_locate(error, input->path, filler.line);
    return report;
}
