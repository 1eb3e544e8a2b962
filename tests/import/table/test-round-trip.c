/* Any table that Runlens exports reads back the same, whatever builds and functions are called. */

#include "import/rl-pasted.h"
#include "model/rl-report-builder.h"
#include "model/rl-units.h"
#include "render/tables/rl-table-sheet.h"
#include "render/tables/rl-table.h"
#include "support/rl-test.h"

#define SEED 18
#define N_TABLES 150
#define N_ROWS 4

static const RlExporter *const formats[] = {&rl_json_exporter, &rl_csv_exporter, &rl_tsv_exporter,
                                            &rl_markdown_exporter};

/* What means something to a reader: titles, units, markup and other formats. */
static const char *const words[] = {
    "gcc",        "change",      "Change",   "ratio", "speedup",     "stddev",   "Total",
    "total",      "sum",         "Mean",     "name",  "Name",        "Function", "module",
    "Module",     "unit",        "metric",   "Level", "build",       "run",      "Time",
    "time",       "(ms)",        "(s)",      "s",     "Time (s)",    "Self",     "id",
    "#",          "Threads",     "Coverage", "%",     "12",          "1.206",    "NA",
    "-",          "=1",          "'",        "@x",    "\"",          ",",        ";",
    "|",          "\\",          "**",       "`",     "_",           "<html",    "größe",
    "Run",        "a/b",         "Kernel",   "{",     "Grand Total", "absent",   "vs",
    "Unnamed: 0", "Elapsed (s)", "category"};

static char *make_name(GRand *rand)
{
    GString *name = g_string_new(NULL);
    int count = g_rand_boolean(rand) ? 1 : g_rand_int_range(rand, 2, 4);
    for (int i = 0; i < count; i++)
        g_string_append_printf(name, "%s%s", i > 0 && g_rand_int_range(rand, 0, 3) ? " " : "",
                               words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))]);
    return g_string_free(name, FALSE);
}

/* A build may be called by a number, but a function is not. */
static GStrv make_names(GRand *rand, guint count, gboolean are_builds)
{
    GStrv names = g_new0(char *, count + 1);
    for (guint i = 0; i < count;) {
        g_autofree char *name = make_name(rand);
        if (!g_strv_contains((const char *const *)names, name) &&
            (are_builds || name[strspn(name, "0123456789.,")]))
            names[i++] = g_steal_pointer(&name);
    }
    return names;
}

/* Runs last from microseconds to hours, so that tables take every unit. */
static RlReport *make_report(GRand *rand)
{
    static const char *const units[] = {RL_UNIT_SECONDS, RL_UNIT_SECONDS, RL_UNIT_CPU_SECONDS,
                                        RL_UNIT_GPU_SECONDS, "cycles"};
    const char *unit = units[g_rand_int_range(rand, 0, G_N_ELEMENTS(units))];
    double scale = pow(1000, g_rand_int_range(rand, g_str_equal(unit, "cycles") ? 1 : -3, 3));
    guint n_builds = g_rand_int_range(rand, 1, 4);
    g_auto(GStrv) builds = make_names(rand, n_builds, TRUE);
    g_auto(GStrv) functions = make_names(rand, N_ROWS, FALSE);
    g_autofree char *name = make_name(rand);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new(name, "made", "table", NULL);
    g_assert_true(rl_report_builder_set_builds(builder, (const char *const *)builds, NULL));
    rl_report_builder_set_unit(builder, unit);
    guint column = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    for (guint i = 0; i < N_ROWS; i++) {
        RlSymbol symbol = {functions[i], "", RL_CATEGORY_APPLICATION};
        double *cells = rl_report_builder_get_cells(
            builder, column, rl_report_builder_add_symbol(builder, &symbol, NULL));
        for (guint build = 0; build < n_builds; build++) {
            gboolean is_absent = n_builds > 1 && build == i && g_rand_boolean(rand);
            cells[build] = is_absent ? NAN : scale * g_rand_int_range(rand, 1000, 9000) / 1000;
        }
    }
    return rl_report_builder_finish(builder, NULL);
}

static void assert_reads_back(RlComparison *comparison, const RlExporter *format, char *owned)
{
    g_autofree char *text = owned;
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) report = rl_table_read_text(text, "export", &error);
    g_test_message("%s", text);
    g_assert_no_error(error);
    g_assert_null(rl_report_get_caveats(report)[0]);
    g_assert_cmpstr(rl_report_get_unit(report), ==,
                    rl_report_get_unit(rl_comparison_get_report(comparison)));

    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const double *times = rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, verdict->n_builds);
    for (guint build = 0; build < verdict->n_builds; build++)
        g_assert_cmpstr(rl_build_get_full_name(rl_report_get_build(report, build)), ==,
                        verdict->standings[build].name);
    g_assert_cmpuint(rl_report_get_n_symbols(report), ==, N_ROWS);
    for (guint i = 0; i < N_ROWS; i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        g_autofree char *label = rl_row_dup_label(row);
        g_assert_cmpstr(rl_report_get_symbols(report)[i].name, ==,
                        format->is_for_people ? label : row->name);
        for (guint build = 0; build < verdict->n_builds; build++, times++) {
            double value = row->values[build];
            g_assert_cmpint(!isnan(*times), ==, !isnan(value));
            if (!isnan(value))
                g_assert_cmpfloat_with_epsilon(*times / value, 1,
                                               format->is_for_people ? 0.01 : 1e-9);
        }
    }
}

static void test_any_names(void)
{
    static const char *const columns[][4] = {
        {NULL},
        {RL_COLUMN_MODULE, RL_COLUMN_CHANGE, NULL},
        {RL_COLUMN_MODULE, RL_COLUMN_CATEGORY, RL_COLUMN_RATIO}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    for (guint i = 0; i < (g_test_thorough() ? 50 * N_TABLES : N_TABLES); i++) {
        g_autoptr(RlReport) report = make_report(rand);
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "grouping", RL_GROUPING_SYMBOL, "top", N_ROWS, "columns",
                            columns[i % G_N_ELEMENTS(columns)], NULL);
        for (guint each = 0; each < G_N_ELEMENTS(formats); each++) {
            const RlExporter *format = formats[each];
            assert_reads_back(comparison, format, rl_table_write(comparison, format));
            assert_reads_back(comparison, format, rl_table_sheet_write(comparison, format));
        }
    }
}

static void test_elapsed(void)
{
    static const char *const powers[] = {"e0", "e-3", "e4"};
    for (guint i = 0; i < G_N_ELEMENTS(powers); i++) {
        g_autoptr(GString) text = g_string_new(
            "| Name | Module | Time (s) | Max Time Over Threads (s) | Nb Threads |\n"
            "| a | change | a | change | a | change |\n"
            "| f | m | 8? | 6? | 9? | 7? | 4 | 4 |\n| g | m | 4? | 3? | 5? | 3? | 4 | 4 |\n"
            "| h | m | 2? | 2? | 2? | 3? | 4 | 4 |\n| i | m | 1? | 1? | 1? | 1? | 4 | 4 |\n");
        g_string_replace(text, "?", powers[i], 0);
        g_autoptr(RlReport) report = rl_test_report(text->str);
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "grouping", RL_GROUPING_SYMBOL, "metric", "elapsed", NULL);
        g_assert_true(rl_metric_is_elapsed(rl_comparison_get_metric(comparison)));
        for (guint each = 0; each < G_N_ELEMENTS(formats); each++) {
            const RlExporter *format = formats[each];
            assert_reads_back(comparison, format, rl_table_write(comparison, format));
            assert_reads_back(comparison, format, rl_table_sheet_write(comparison, format));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-trip/any-names", test_any_names);
    g_test_add_func("/round-trip/elapsed", test_elapsed);
    return g_test_run();
}
