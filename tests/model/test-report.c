#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "model/rl-report-builder.h"
#include "support/rl-test.h"

static RlReportBuilder *start_report(void)
{
    RlReportBuilder *builder = rl_report_builder_new("name", "path", "table", NULL);
    const char *builds[] = {"/runs/gcc", "/runs/orig", NULL};
    g_assert_true(rl_report_builder_set_builds(builder, builds, NULL));
    return builder;
}

static void test_builder(void)
{
    g_autoptr(RlReportBuilder) builder = start_report();
    const RlMetric *time = rl_metric_get(RL_METRIC_TIME);
    const RlMetric *misses = rl_metric_intern("L1 misses (%)");
    RlSymbol symbol = {"f", "binary", RL_CATEGORY_NONE};
    rl_report_builder_add_column(builder, misses);
    for (int i = 0; i < 40; i++)
        g_assert_cmpint(rl_report_builder_add_symbol(builder, &symbol, NULL), ==, i);
    rl_report_builder_get_cells(builder, rl_report_builder_add_column(builder, time), 39)[1] = 2.5;
    RlReport *report = rl_report_builder_finish(builder, NULL);

    g_assert_true(rl_report_get_metric(report, 0) == time);
    g_assert_true(rl_report_find_metric(report, "l1-misses-percent") == misses);
    rl_assert_text(rl_test_format_values(rl_report_get_values(report, time) + 76, 4),
                   "NA NA NA 2.50");
    g_assert_false(rl_report_is_measured_in(report, time, 0));
    g_assert_true(rl_report_is_measured_in(report, time, 1));
    g_assert_false(rl_report_is_measured(report, misses));
    g_assert_cmpint(rl_report_find_build(report, "orig"), ==, 1);
    g_assert_cmpint(rl_report_find_build(report, "/runs/gcc"), ==, 0);
    g_assert_cmpint(rl_report_find_build(report, "icx"), ==, -1);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(report)), ==, 2);
    g_assert_finalize_object(report);
}

static void test_name_limit(void)
{
    g_autoptr(RlReportBuilder) builder = start_report();
    g_autofree char *name = g_strnfill(RL_MAX_NAME_BYTES + 1, 'x');
    g_autoptr(GError) error = NULL;
    RlSymbol longest = {name + 1, "binary", RL_CATEGORY_NONE};
    RlSymbol too_long = {name, "binary", RL_CATEGORY_NONE};
    g_assert_cmpint(rl_report_builder_add_symbol(builder, &longest, NULL), ==, 0);
    g_assert_cmpint(rl_report_builder_add_symbol(builder, &too_long, &error), ==, -1);
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_cmpstr(error->message, ==, "a symbol name has 65537 bytes; the limit is 65536");
}

static void test_build_limit(void)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("name", "path", "table", NULL);
    const char *names[RL_MAX_BUILDS + 2] = {NULL};
    for (guint i = 0; i <= RL_MAX_BUILDS; i++)
        names[i] = "gcc";
    g_autoptr(GError) error = NULL;
    g_assert_false(rl_report_builder_set_builds(builder, names, &error));
    g_assert_cmpstr(error->message, ==, "found 1025 builds; the limit is 1024");
    g_assert_true(rl_report_builder_set_builds(builder, names + 1, NULL));
}

static void test_metric_ids_are_distinct(void)
{
    g_autoptr(RlReport) report =
        rl_test_report("| Name | Module | Time (%) | Time (s) | Misses | Misses (%) |\n"
                       "| a | a | a | a |\n"
                       "| f | binary | 1 | 2 | 3 | 4 |\n");
    const char *ids[] = {"time", "time-percent", "misses", "misses-percent"};
    const double values[] = {2, 1, 3, 4};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        const RlMetric *metric = rl_report_find_metric(report, ids[i]);
        g_assert_nonnull(metric);
        g_assert_cmpfloat(*rl_report_get_values(report, metric), ==, values[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/report/builder", test_builder);
    g_test_add_func("/report/name-limit", test_name_limit);
    g_test_add_func("/report/build-limit", test_build_limit);
    g_test_add_func("/report/metric-ids-are-distinct", test_metric_ids_are_distinct);
    return g_test_run();
}
