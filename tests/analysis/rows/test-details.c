#include "analysis/comparison/rl-details.h"
#include "support/rl-test.h"

static RlDetails *describe(const char *sample, const char *name, int build)
{
    g_autoptr(RlReport) report = rl_test_load_sample(sample);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    return rl_details_new(comparison,
                          rl_test_get_row(comparison, name) - rl_comparison_get_row(comparison, 0),
                          build);
}

static void test_parts_add_up_to_the_cell(void)
{
    g_autoptr(RlDetails) details = describe("cloverleaf-intel", "advec_mom_kernel", 1);
    rl_assert_text(rl_test_format_values(details->values, 3), "21.28 10.19 16.35");
    g_assert_cmpuint(details->parts->len, ==, 12);
    double sum = 0;
    for (guint i = 0; i < details->parts->len; i++)
        sum += g_array_index(details->parts, RlPart, i).time;
    g_assert_cmpfloat_with_epsilon(sum, 10.19, 1e-9);
    g_assert_cmpfloat(g_array_index(details->parts, RlPart, 0).time, ==, 1.44);
}

static void test_source_lines(void)
{
    g_autoptr(RlDetails) details = describe("haccmk", "Step10_orig", 0);
    g_assert_true(
        g_str_has_suffix(g_array_index(details->parts, RlPart, 0).source, "Step10_orig.c:19-41"));
}

static void test_unmeasured_metrics_are_left_out(void)
{
    g_autoptr(RlDetails) details = describe("comd", "ljForce", -1);
    g_assert_false(g_ptr_array_find(details->metrics, rl_metric_get(RL_METRIC_GFLOPS), NULL));
    g_assert_true(g_ptr_array_find(details->metrics, rl_metric_get(RL_METRIC_THREADS), NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/details/parts-add-up-to-the-cell", test_parts_add_up_to_the_cell);
    g_test_add_func("/details/source-lines", test_source_lines);
    g_test_add_func("/details/unmeasured-metrics-are-left-out",
                    test_unmeasured_metrics_are_left_out);
    return g_test_run();
}
