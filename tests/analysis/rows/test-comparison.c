#include "analysis/comparison/rl-comparison.h"
#include "render/tables/rl-table.h"
#include "support/rl-test.h"

#define TABLE                                                                                      \
    "| Name | Module | Time (s) |\n| a | b |\n"                                                    \
    "| solve._omp_fn.0 | binary | 8 | NA |\n"                                                      \
    "| solve.omp_outlined.3 | exec | NA | 4 |\n"                                                   \
    "| __kmp_fork_barrier | libomp.so | 3 | NA |\n"                                                \
    "| gomp_barrier_wait | libgomp.so.1 | NA | 1 |\n"                                              \
    "| memcpy | libc-2.28.so | 2 | NA |\n"                                                         \
    "| memcpy | libc.so.6 | NA | 1 |\n"                                                            \
    "| solve | libother.so | NA | 0.5 |\n"                                                         \
    "| tiny | binary | 0.01 | 0.03 |\n"

/* Each row as "name=values;", after a ">" for each level of depth. */
static char *describe(const char *property, gconstpointer value, RlGrouping grouping, int top)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, property, value, "grouping", grouping, "top", top, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        g_autofree char *title = rl_row_dup_title(row);
        g_autofree char *key = rl_row_dup_key(row);
        g_autofree char *values =
            rl_test_format_values(row->values, rl_comparison_get_verdict(comparison)->n_builds);
        g_assert_cmpint(rl_comparison_find_row(comparison, key), ==, (int)i);
        g_string_append_printf(text, "%.*s%s=%s;", row->depth, ">>", title, values);
    }
    return g_string_free(text, FALSE);
}

static void test_groupings(void)
{
    rl_assert_text(describe("filter", "", RL_GROUPING_OVERVIEW, RL_TOP_ALL),
                   "solve=8.00 4.00;OpenMP runtime=3.00 1.00;Memory routines=2.00 1.00;"
                   "solve=NA 0.50;tiny=0.01 0.03;");
    rl_assert_text(describe("filter", "", RL_GROUPING_FUNCTION, 3),
                   "solve=8.00 4.00;__kmp_fork_barrier=3.00 NA;memcpy=2.00 1.00;"
                   "Everything else=0.01 1.53;");
    rl_assert_text(describe("filter", "", RL_GROUPING_MODULE, 3),
                   "Program=8.01 4.03;libomp.so=3.00 NA;libc=2.00 1.00;Everything else=NA 1.50;");
    rl_assert_text(describe("filter", "", RL_GROUPING_CATEGORY, RL_TOP_AUTO),
                   "Application=8.01 4.53;OpenMP runtime=3.00 1.00;Memory routines=2.00 1.00;");
}

static void test_filter(void)
{
    rl_assert_text(describe("filter", " SOLV ", RL_GROUPING_OVERVIEW, 1),
                   "solve=8.00 4.00;Other matches=NA 0.50;");
    rl_assert_text(describe("filter", "barrier", RL_GROUPING_OVERVIEW, RL_TOP_AUTO),
                   "__kmp_fork_barrier=3.00 NA;gomp_barrier_wait=NA 1.00;");
    rl_assert_text(describe("filter", "openmp", RL_GROUPING_OVERVIEW, RL_TOP_AUTO),
                   "OpenMP runtime=3.00 1.00;");
    rl_assert_text(describe("filter", "nothing", RL_GROUPING_SYMBOL, RL_TOP_AUTO), "");
}

static void test_expansion(void)
{
    const char *keys[] = {"category:application", "function::solve", NULL};
    rl_assert_text(describe("expanded", keys, RL_GROUPING_CATEGORY, 1),
                   "Application=8.01 4.53;>solve=8.00 4.00;>>solve._omp_fn.0=8.00 NA;"
                   ">>solve.omp_outlined.3=NA 4.00;>solve=NA 0.50;>tiny=0.01 0.03;"
                   "Everything else=5.00 2.00;");
}

static void test_hidden_build_takes_its_rows(void)
{
    const char *hidden[] = {"b", NULL};
    rl_assert_text(describe("hidden", hidden, RL_GROUPING_FUNCTION, RL_TOP_ALL),
                   "solve=8.00;__kmp_fork_barrier=3.00;memcpy=2.00;tiny=0.01;");
}

static void test_ratios_and_extent(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    const RlRow *solve = rl_test_get_row(comparison, "solve");
    g_assert_cmpfloat(rl_comparison_get_ratio(comparison, solve, 1), ==, 0.5);
    g_assert_cmpfloat(rl_comparison_get_change(comparison, solve, 1), ==, -4);
    g_assert_true(
        isnan(rl_comparison_get_ratio(comparison, rl_test_get_row(comparison, "tiny"), 1)));

    const RlExtent *extent = rl_comparison_get_extent(comparison);
    g_assert_cmpfloat(extent->largest_value, ==, 8);
    g_assert_cmpfloat(extent->largest_change, ==, 4);
    g_assert_cmpfloat_with_epsilon(extent->largest_ratio, 3, 1e-9);
}

static void test_missing_metric(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "metric", "gflops", NULL);
    rl_assert_row(comparison, "solve", "NA NA");
    g_assert_false(rl_comparison_check_measured(comparison, NULL));
}

static void test_lifetimes(void)
{
    RlReport *report = rl_test_report(TABLE);
    RlView *view = rl_view_new();
    RlComparison *comparison = rl_comparison_new(report, view);
    g_assert_finalize_object(view);
    g_assert_cmpuint(rl_comparison_get_n_rows(comparison), ==, 5);
    g_assert_cmpstr(rl_comparison_get_row(comparison, 4)->name, ==, "tiny");
    g_assert_finalize_object(comparison);
    g_assert_finalize_object(report);
}

static void test_symbols_of_one_build_are_no_change(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "grouping", RL_GROUPING_SYMBOL, "top", 1, NULL);
    for (guint row = 0; row < 2; row++)
        g_assert_true(
            isnan(rl_comparison_get_change(comparison, rl_comparison_get_row(comparison, row), 1)));
}

static void test_rows_of_zeros_join_the_rest(void)
{
    g_autoptr(RlReport) report =
        rl_test_report(TABLE "| idle | binary | 0.00 | NA |\n| asleep | binary | 0.00 | 0.00 |\n");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_AUTO, NULL);
    g_assert_null(rl_test_find_row(comparison, "idle"));
    rl_assert_row(comparison, "Everything else", "0.01 0.03");

    g_autoptr(RlReport) small = rl_test_report("function,a,b\nf,5,4\ng,0,0\n");
    g_autoptr(RlComparison) one_row = rl_test_compare(small, "top", RL_TOP_AUTO, NULL);
    g_assert_cmpuint(rl_comparison_get_n_rows(one_row), ==, 1);
}

static void test_labels_differ(void)
{
    g_autoptr(RlReport) report = rl_test_report(
        "| Name | Module | Time (s) |\n| a |\n"
        "| solve<float>(int) | binary | 5 |\n"
        "| solve<double>(int) | binary | 4 |\n"
        "| apply<a_stencil_with_a_very_long_name, and_its_boundary, 1>(int) | binary | 3 |\n"
        "| apply<a_stencil_with_a_very_long_name, and_its_boundary, 2>(int) | binary | 2 |\n"
        "| alone<int>(int) | binary | 1 |\n");
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlComparison) comparison = rl_comparison_new(report, view);
    const char *labels[] = {"solve<float>", "solve<double>", "apply<…> #1", "apply<…> #2",
                            "alone<…>"};
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++)
        rl_assert_text(rl_row_dup_label(rl_comparison_get_row(comparison, i)), labels[i]);
}

static void test_fortran_underscore(void)
{
    g_autoptr(RlReport) report = rl_test_report(
        TABLE "| resid_._omp_fn.0 | binary | 2 | NA |\n| resid | binary | 0.5 | 3 |\n");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    rl_assert_row(comparison, "resid", "2.50 3.00");
}

static void change_something(RlView *view, GRand *random)
{
    static const char *const changes[][2] = {
        {"metric", "time"},    {"metric", "coverage"}, {"baseline", "gcc_14"}, {"baseline", ""},
        {"filter", "adv"},     {"filter", ""},         {"category", "math"},   {"category", ""},
        {"module", "program"}, {"module", ""},
    };
    const char *const *change = changes[g_rand_int_range(random, 0, G_N_ELEMENTS(changes))];
    int dice = g_rand_int_range(random, 0, 8);
    if (dice == 0)
        g_object_set(view, "grouping", g_rand_int_range(random, 0, RL_N_GROUPINGS), NULL);
    else if (dice == 1)
        rl_view_set_listed(view, g_rand_boolean(random) ? "hidden" : "order", "icx_2",
                           g_rand_boolean(random));
    else
        g_object_set(view, change[0], change[1], NULL);
}

static void test_earlier_rows_change_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlComparison) shown = NULL;
    for (guint step = 0; step < 200; step++) {
        change_something(view, random);
        g_autoptr(RlComparison) fresh = rl_comparison_new(report, view);
        g_autoptr(RlComparison) next = rl_comparison_new_after(shown, report, view);
        g_set_object(&shown, next);
        g_autofree char *expected = rl_table_write(fresh, &rl_json_exporter);
        rl_assert_text(rl_table_write(shown, &rl_json_exporter), expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/comparison/groupings", test_groupings);
    g_test_add_func("/comparison/filter", test_filter);
    g_test_add_func("/comparison/expansion", test_expansion);
    g_test_add_func("/comparison/hidden-build", test_hidden_build_takes_its_rows);
    g_test_add_func("/comparison/ratios-and-extent", test_ratios_and_extent);
    g_test_add_func("/comparison/missing-metric", test_missing_metric);
    g_test_add_func("/comparison/lifetimes", test_lifetimes);
    g_test_add_func("/comparison/symbols-of-one-build", test_symbols_of_one_build_are_no_change);
    g_test_add_func("/comparison/rows-of-zeros", test_rows_of_zeros_join_the_rest);
    g_test_add_func("/comparison/labels-differ", test_labels_differ);
    g_test_add_func("/comparison/fortran-underscore", test_fortran_underscore);
    g_test_add_func("/comparison/earlier-rows-change-nothing", test_earlier_rows_change_nothing);
    return g_test_run();
}
