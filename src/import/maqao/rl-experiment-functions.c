#include "base/rl-error.h"
#include "import/maqao/rl-experiment-private.h"
#include "import/maqao/rl-maqao-rows.h"
#include "import/maqao/rl-maqao-terms.h"
#include "import/rl-cells.h"
#include "import/rl-csv.h"

#include <glib/gi18n.h>
#include <math.h>

#define CATEGORY_TITLES "lprof_functions_cats_headers.csv"
#define EARLY_CATEGORIES "Exe;MPI;OMP;Math;System;Pthread;IO;String;Memory;Others"
/* Rounding to two decimals gains or loses a few percent over many small functions. */
#define COVERAGE_TOLERANCE 5

/* From 2.20.3, each title but the last has an "inc_" and an "exc_" form. Only the first adds up. */
static const struct {
    const char *title;
    RlKnownMetric metric;
} measures[] = {
    {"time_s", RL_METRIC_TIME},
    {"time_p", RL_METRIC_COVERAGE},
    {"time_s_max", RL_METRIC_MAX_THREAD_TIME},
    {"time_s_avg", RL_METRIC_MEAN_THREAD_TIME},
    {"cov_deviation", RL_METRIC_COVERAGE_DEVIATION},
    {"time_deviation", RL_METRIC_TIME_DEVIATION},
    {"nb_threads", RL_METRIC_THREADS},
};

typedef struct {
    RlReportBuilder *builder;
    const char *const *categories;
    /* The number of cells in a row; 0 until the header is read. */
    guint width;
    /* Where each is in a row, or -1. */
    int name, module, source, shares;
    int measures[G_N_ELEMENTS(measures)];
    guint columns[G_N_ELEMENTS(measures)];
} Table;

static int find_measure(GPtrArray *titles, const char *title)
{
    g_autofree char *inclusive = g_strconcat("inc_", title, NULL);
    int index = rl_csv_find_column(titles, inclusive);
    return index >= 0 ? index : rl_csv_find_column(titles, title);
}

static gboolean require(int index, const char *title, GError **error)
{
    return index >= 0 || rl_fail(error, RL_ERROR_INPUT,
                                 _("expected MAQAO's header, with “%s” between semicolons"), title);
}

static gboolean read_header(Table *self, GPtrArray *titles, GError **error)
{
    self->width = titles->len;
    self->name = rl_csv_find_column(titles, "function_name");
    self->module = rl_csv_find_column(titles, "module");
    self->source = rl_csv_find_column(titles, "source_info");
    self->shares = rl_csv_find_column(titles, "cats");
    for (guint i = 0; i < G_N_ELEMENTS(measures); i++) {
        self->measures[i] = find_measure(titles, measures[i].title);
        if (self->measures[i] >= 0)
            self->columns[i] =
                rl_report_builder_add_column(self->builder, rl_metric_get(measures[i].metric));
    }
    return require(self->name, "function_name", error) && require(self->module, "module", error) &&
           require(self->measures[0], measures[0].title, error);
}

/* Shares that do not fit the titles state nothing, and the name and module then decide. */
static RlCategory read_category(Table *self, GPtrArray *cells)
{
    if (self->shares < 0)
        return RL_CATEGORY_NONE;
    char *rest = g_strdelimit(cells->pdata[self->shares], "\"", ' ');
    guint n_shares = g_strv_length((GStrv)self->categories);
    g_autofree double *shares = g_new(double, n_shares);
    for (guint i = 0; i < n_shares; i++) {
        char *text = strsep(&rest, ",");
        if (!text || !rl_cell_read_value(g_strstrip(text), &shares[i], NULL))
            return RL_CATEGORY_NONE;
    }
    if (rest)
        return RL_CATEGORY_NONE;
    return rl_maqao_categorise(self->categories, shares, n_shares, cells->pdata[self->module]);
}

static gboolean read_row(GPtrArray *cells, guint line, gpointer data, GError **error)
{
    Table *self = data;
    if (rl_maqao_row_is_blank(cells))
        return TRUE;
    if (self->width == 0)
        return read_header(self, cells, error);
    G_GNUC_UNUSED g_autofree char *joined =
        rl_maqao_row_rejoin_name(cells, self->name, self->width);
    if (!rl_maqao_row_check_width(cells, self->width, error))
        return FALSE;

    RlSymbol symbol = {cells->pdata[self->name], cells->pdata[self->module],
                       read_category(self, cells)};
    int index = rl_report_builder_add_symbol(self->builder, &symbol, error);
    if (index < 0)
        return FALSE;
    if (self->source >= 0)
        rl_report_builder_set_source(self->builder, index, 0, cells->pdata[self->source]);
    for (guint i = 0; i < G_N_ELEMENTS(measures); i++) {
        if (self->measures[i] >= 0 &&
            !rl_cell_read_value(cells->pdata[self->measures[i]],
                                rl_report_builder_get_cells(self->builder, self->columns[i], index),
                                error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_titles(GPtrArray *cells, guint line, gpointer titles, GError **error)
{
    for (guint i = 0; i < cells->len; i++) {
        if (*(char *)cells->pdata[i])
            g_strv_builder_add(titles, cells->pdata[i]);
    }
    return TRUE;
}

static GStrv read_category_titles(RlTree *tree, const char *tables)
{
    g_autofree char *path = g_build_filename(tables, CATEGORY_TITLES, NULL);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    if (!rl_csv_read(tree, path, ';', RL_CSV_QUOTED, add_titles, titles, NULL))
        return g_strsplit(EARLY_CATEGORIES, ";", -1);
    return g_strv_builder_end(titles);
}

/* A file cut between two rows, or given a row of totals, shows only in what its rows add up to. */
static void check_coverage(RlReportBuilder *builder)
{
    RlReport *report = rl_report_builder_peek(builder);
    const double *coverages = rl_report_get_values(report, rl_metric_get(RL_METRIC_COVERAGE));
    double sum = 0;
    for (guint i = 0; coverages && i < rl_report_get_n_symbols(report); i++)
        sum += isnan(coverages[i]) ? 0 : coverages[i];
    if (sum == 0 || fabs(sum - 100) <= COVERAGE_TOLERANCE)
        return;
    rl_report_builder_note(builder, RL_CAVEAT_COVERAGE_OFF, rl_report_get_name(report),
                           rl_caveat_share(sum / 100).text, NULL);
}

gboolean rl_experiment_read_functions(RlReportBuilder *builder, RlTree *tree, const char *tables,
                                      GError **error)
{
    g_autofree char *path = g_build_filename(tables, RL_FUNCTION_TABLE, NULL);
    g_auto(GStrv) categories = read_category_titles(tree, tables);
    Table table = {.builder = builder, .categories = (const char *const *)categories};
    if (!rl_csv_read(tree, path, ';', RL_CSV_UNQUOTED, read_row, &table, error))
        return FALSE;
    if (rl_report_get_n_symbols(rl_report_builder_peek(builder)) == 0) {
        rl_fail(error, RL_ERROR_INPUT, _("no functions are listed"));
        return rl_error_locate(error, path, 0);
    }
    check_coverage(builder);
    return TRUE;
}
