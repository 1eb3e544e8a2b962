#include "support/rl-test.h"

/* Build a has three regions of f, b has one, and in c both round to no time. */
static RlComparison *compare(const char *title)
{
    g_autofree char *text =
        g_strdup_printf("| Name | Module | Time (s) | %s |\n"
                        "| a | b | c | d | a | b | c | d |\n"
                        "| f._omp_fn.0 | binary | 1 | NA | 0 | NA | 8 | NA | 2 | NA |\n"
                        "| f._omp_fn.1 | binary | 3 | 2 | 0 | NA | 4 | 6 | 4 | NA |\n"
                        "| f._omp_fn.2 | binary | 2 | NA | NA | NA | NA | NA | NA | NA |\n",
                        title);
    g_autoptr(RlReport) report = rl_test_report(text);
    return rl_test_compare(report, "metric", rl_report_get_metric(report, 1)->id, NULL);
}

static void test_rules(void)
{
    static const char *const cases[][2] = {
        {"Coverage (%)", "12.00 6.00 6.00 NA"},
        {"Max Inc. Time over Threads(s)", "8.00 6.00 4.00 NA"},
        {"Nb Threads", "8.00 6.00 4.00 NA"},
        {"GFLOP/s", "5.00 6.00 3.00 NA"},
        {"Deviation (coverage)", "4.00 6.00 4.00 NA"},
        {"Deviation (time)", "4.00 6.00 4.00 NA"},
        {"Stalls", "4.00 6.00 4.00 NA"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlComparison) comparison = compare(cases[i][0]);
        rl_assert_row(comparison, "f", cases[i][1]);
        rl_assert_text(rl_test_format_values(rl_test_get_row(comparison, "f")->times, 4),
                       "6.00 2.00 0.00 NA");
    }
}

static void test_lower_bound(void)
{
    g_autoptr(RlComparison) slowest = compare("Max Inc. Time over Threads(s)");
    g_autoptr(RlComparison) threads = compare("Nb Threads");
    g_assert_true(rl_comparison_is_lower_bound(slowest, rl_test_get_row(slowest, "f"), 0));
    g_assert_false(rl_comparison_is_lower_bound(slowest, rl_test_get_row(slowest, "f"), 1));
    g_assert_false(rl_comparison_is_lower_bound(threads, rl_test_get_row(threads, "f"), 0));
}

static void test_absent_is_zero_only_in_sums(void)
{
    g_autoptr(RlComparison) sum = compare("Coverage (%)");
    g_autoptr(RlComparison) rate = compare("GFLOP/s");
    g_assert_cmpfloat(rl_comparison_get_change(sum, rl_test_get_row(sum, "f"), 3), ==, -12);
    g_assert_true(isnan(rl_comparison_get_change(rate, rl_test_get_row(rate, "f"), 3)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/merge/rules", test_rules);
    g_test_add_func("/merge/lower-bound", test_lower_bound);
    g_test_add_func("/merge/absent-is-zero-only-in-sums", test_absent_is_zero_only_in_sums);
    return g_test_run();
}
