#include "analysis/verdict/rl-build-diff.h"
#include "support/rl-test-scene.h"

static void test_marks_what_others_lack(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(1, 3);
    rl_build_set_fact(rl_report_get_build(report, 0), RL_FACT_FLAGS, "-g  -O2 -march=native");
    rl_build_set_fact(rl_report_get_build(report, 1), RL_FACT_FLAGS, "-march=native -g3 -O2");
    rl_build_set_fact(rl_report_get_build(report, 1), RL_FACT_HOST, "node");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);

    g_assert_true(rl_builds_differ_in(verdict, RL_FACT_FLAGS));
    g_assert_false(rl_builds_differ_in(verdict, RL_FACT_HOST));
    g_autoptr(GArray) own = rl_builds_find_own_words(verdict, RL_FACT_FLAGS, 0);
    g_assert_cmpmem(own->data, own->len * sizeof(RlTextRange), (&(RlTextRange){0, 2}),
                    sizeof(RlTextRange));
    g_autoptr(GArray) unstated = rl_builds_find_own_words(verdict, RL_FACT_FLAGS, 2);
    g_assert_cmpuint(unstated->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/build-diff/marks-what-others-lack", test_marks_what_others_lack);
    return g_test_run();
}
