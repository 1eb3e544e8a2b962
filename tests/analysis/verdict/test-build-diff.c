#include "analysis/verdict/rl-build-diff.h"
#include "analysis/verdict/rl-key-flags.h"
#include "support/rl-test-scene.h"

static void test_marks_what_others_lack(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(1, 3);
    rl_build_set_fact(rl_report_get_build(report, 0), RL_FACT_FLAGS, "-g  -O2 -march=native");
    rl_build_set_fact(rl_report_get_build(report, 1), RL_FACT_FLAGS, "-march=native -g3 -O2");
    rl_build_set_fact(rl_report_get_build(report, 1), RL_FACT_HOST, "node");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);

    g_autoptr(GPtrArray) flags = rl_builds_list_fact(verdict, RL_FACT_FLAGS);
    g_autoptr(GPtrArray) hosts = rl_builds_list_fact(verdict, RL_FACT_HOST);
    g_assert_true(rl_texts_differ(flags));
    g_assert_false(rl_texts_differ(hosts));
    g_autoptr(GArray) own = rl_texts_find_own_words(flags, 0);
    g_assert_cmpmem(own->data, own->len * sizeof(RlTextRange), (&(RlTextRange){0, 2}),
                    sizeof(RlTextRange));
    g_autoptr(GArray) unstated = rl_texts_find_own_words(flags, 2);
    g_assert_cmpuint(unstated->len, ==, 0);
}

static void test_key_flags(void)
{
    static const char *const cases[][3] = {
        {"-mmmx -g -march=skylake -O3 -msse -O1 -flto=4", NULL, "-O1 -march=skylake -flto=4"},
        {"--intel -x host -Ofast -o -OUT a.c", NULL, "-Ofast -xHost"},
        {"-O2 -fprofile-use=/home/some/path", NULL, "-O2 -fprofile-use"},
        {"-O3 -march=znver4 -ffast-math", "-O3 -march=native", "-ffast-math"},
        {"-O3 -march=znver4", "-O3 -march=x86-64", "-march=znver4"},
        {"-g -Wall -", NULL, NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(RlKeyFlags) flags = rl_key_flags_read(cases[i][0]);
        g_auto(RlKeyFlags) other = rl_key_flags_read(cases[i][1]);
        rl_assert_text(rl_key_flags_dup_text(&flags, &other), cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/build-diff/marks-what-others-lack", test_marks_what_others_lack);
    g_test_add_func("/build-diff/key-flags", test_key_flags);
    return g_test_run();
}
