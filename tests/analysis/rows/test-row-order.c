#include "analysis/comparison/rl-row-filter.h"
#include "analysis/findings/rl-headline.h"
#include "analysis/findings/rl-waterfall.h"
#include "support/rl-test-scene.h"

static void assert_order(const char *expected, RlSort sort, gboolean reversed, int top)
{
    g_autoptr(RlReport) report = rl_test_timed_report((const char *[]){"old", "new", NULL},
                                                      (const char *[]){"c", "a", "D", "b", NULL},
                                                      (const double[]){9, 4, 5, 7, 3, NAN, 1, 2});
    g_autoptr(RlComparison) comparison = rl_test_compare(
        report, "sort", sort, "sort-build", "new", "sort-reversed", reversed, "top", top, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        g_string_append(names, row->kind == RL_ROW_REST ? "+" : row->name);
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_keys(void)
{
    assert_order("caDb", RL_SORT_WEIGHT, FALSE, RL_TOP_ALL);
    assert_order("bDac", RL_SORT_WEIGHT, TRUE, RL_TOP_ALL);
    assert_order("abcD", RL_SORT_NAME, FALSE, RL_TOP_ALL);
    assert_order("acbD", RL_SORT_VALUE, FALSE, RL_TOP_ALL);
    assert_order("bcaD", RL_SORT_VALUE, TRUE, RL_TOP_ALL);
    assert_order("abDc", RL_SORT_CHANGE, FALSE, RL_TOP_ALL);
    assert_order("bacD", RL_SORT_RATIO, FALSE, RL_TOP_ALL);
    assert_order("ca+", RL_SORT_VALUE, TRUE, 2);
}

static void test_members_and_headline_stay(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    const char *expanded[] = {"category:openmp", NULL};
    g_autoptr(RlComparison) plain = rl_test_compare(report, "metric", "coverage", NULL);
    g_autoptr(RlComparison) sorted = rl_test_compare(report, "metric", "coverage", "sort",
                                                     RL_SORT_NAME, "expanded", expanded, NULL);
    guint parent = rl_comparison_find_row(sorted, expanded[0]);
    g_assert_cmpuint(rl_comparison_get_row(sorted, parent + 1)->depth, ==, 1);
    g_autofree char *before = rl_headline_for_rows(plain);
    g_autofree char *after = rl_headline_for_rows(sorted);
    g_assert_cmpstr(before, ==, after);
}

static void test_category_adds_up(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison = rl_test_compare(
        report, "kind", RL_KIND_WATERFALL, "category", "openmp", "sort", RL_SORT_NAME, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlWaterfall *waterfall = rl_waterfall_new(comparison, NULL);
    double change = 0;
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++)
        change += rl_step_get_change(waterfall->steps[i]);
    g_assert_cmpfloat_with_epsilon(
        change,
        verdict->standings[verdict->target].categories[RL_CATEGORY_OPENMP] -
            verdict->standings[verdict->baseline].categories[RL_CATEGORY_OPENMP],
        1e-6);
    rl_waterfall_free(waterfall);
}

static void test_empty_is_explained(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "category", "mpi", "module", "libnone", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(rl_row_filter_check(comparison, &error));
    g_assert_nonnull(strstr(error->message, ", libnone"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/row-order/keys", test_keys);
    g_test_add_func("/row-order/members-and-headline-stay", test_members_and_headline_stay);
    g_test_add_func("/row-filter/category-adds-up", test_category_adds_up);
    g_test_add_func("/row-filter/empty-is-explained", test_empty_is_explained);
    return g_test_run();
}
