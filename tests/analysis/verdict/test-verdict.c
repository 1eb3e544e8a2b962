#include "support/rl-test.h"

#define TABLE                                                                                      \
    "| Name | Module | Time (s) |\n| gcc | orig | icx | clang | empty |\n"                         \
    "| f | binary | 50 | 100 | 103 | 103.01 | NA |\n"

/* The builds shown, each with a mark for its outcome: "*" for the baseline. */
static char *describe(RlReport *report, const char *property, gconstpointer value)
{
    static const char marks[] = {
        [RL_OUTCOME_BASELINE] = '*', [RL_OUTCOME_FASTER] = '<',  [RL_OUTCOME_SLOWER] = '>',
        [RL_OUTCOME_TIE] = '=',      [RL_OUTCOME_UNKNOWN] = '?',
    };
    g_autoptr(RlComparison) comparison = rl_test_compare(report, property, value, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < verdict->n_builds; i++)
        g_string_append_printf(text, "%s%c", verdict->standings[i].name,
                               marks[verdict->standings[i].outcome]);
    return g_string_free(text, FALSE);
}

static void test_baseline(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    rl_assert_text(describe(report, "baseline", ""), "gcc<orig*icx=clang>empty?");
    rl_assert_text(describe(report, "baseline", "nobody"), "gcc<orig*icx=clang>empty?");
    rl_assert_text(describe(report, "baseline", "icx"), "gcc<orig=icx*clang=empty?");
    rl_assert_text(describe(report, "baseline", "empty"), "gcc?orig?icx?clang?empty*");
}

static void test_builds_shown(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    const char *some[] = {"empty", "orig", "nobody", "empty", NULL};
    const char *all[] = {"gcc", "orig", "icx", "clang", "empty", NULL};
    rl_assert_text(describe(report, "hidden", some), "gcc*icx>clang>");
    rl_assert_text(describe(report, "hidden", all), "gcc<orig*icx=clang>empty?");
    rl_assert_text(describe(report, "order", some), "empty?orig*gcc<icx=clang>");
}

static void test_tie_band(void)
{
    g_autoptr(RlReport) report = rl_test_report(TABLE);
    g_autoptr(RlComparison) strict = rl_test_compare(report, "tie", 1.0, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(strict);
    g_assert_cmpint(verdict->standings[2].outcome, ==, RL_OUTCOME_SLOWER);
    g_assert_cmpuint(verdict->fastest, ==, 0);
    g_assert_cmpfloat(verdict->standings[0].speedup, ==, 2);
    g_assert_true(isnan(verdict->standings[4].speedup));
}

static void assert_totals(RlReport *report, RlBasis basis, const char *totals_then_remainder)
{
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *standings = verdict->standings;
    double found[] = {standings[0].total, standings[1].total, standings[0].remainder};
    g_assert_cmpint(verdict->basis, ==, basis);
    rl_assert_text(rl_test_format_values(found, 3), totals_then_remainder);
}

static void test_totals(void)
{
    g_autoptr(RlReport) report = rl_test_report("| Name | Module | Time (s) | Coverage (%) |\n"
                                                "| a | b | a | b |\n"
                                                "| g | binary | 0.00 | NA | 0.01 | NA |\n"
                                                "| f | binary | 8 | 5 | 80 | 25 |\n");
    RlBuild *a = rl_report_get_build(report, 0);
    RlBuild *b = rl_report_get_build(report, 1);
    assert_totals(report, RL_BASIS_DERIVED, "10.00 20.00 2.00");
    rl_build_set_wall_time(a, 15);
    assert_totals(report, RL_BASIS_DERIVED, "10.00 20.00 2.00");
    rl_build_set_profiled_time(a, 11);
    rl_build_set_profiled_time(b, 21);
    assert_totals(report, RL_BASIS_STATED_PROFILED, "11.00 21.00 3.00");
    rl_build_set_wall_time(b, 25);
    assert_totals(report, RL_BASIS_WALL, "15.00 25.00 7.00");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/baseline", test_baseline);
    g_test_add_func("/verdict/builds-shown", test_builds_shown);
    g_test_add_func("/verdict/tie-band", test_tie_band);
    g_test_add_func("/verdict/totals", test_totals);
    return g_test_run();
}
