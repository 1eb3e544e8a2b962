#include "base/rl-error.h"
#include "support/rl-test-scene.h"

static void check_cell(const char *sample, const char *name, int build, const char *expected)
{
    g_autoptr(RlReport) report = rl_test_load_sample(sample);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", RL_KIND_THREADS, "filter", name, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    int row = (int)(rl_test_get_row(comparison, name) - rl_comparison_get_row(comparison, 0));
    g_autofree char *cell = rl_test_read_cell(scene, row, build);
    g_test_message("%s", cell);
    g_assert_true(g_pattern_match_simple(expected, cell));
}

static void test_figures(void)
{
    check_cell("amg", "hypre_BoomerAMGBuildMultipass", 0, "4.22|0.53|1 of 96|serial");
    check_cell("comd", "updateLinkCells", 0, "0.97|0.03|6 of 252|few threads");
    /* Its small region hides 0.04 s, which must not stand for the function. */
    check_cell("comd", "ljForce", 0, "3.17|*252 of 252");
    check_cell("cloverleaf-intel", "OpenMP runtime", 0, "13.87|±2.09|112 of 112");
}

static void test_titles(void)
{
    static const char *const cases[][2] = {
        {"amg", "Serial code in hypre_BoomerAMGBuildMultipass costs 3.69 s with orig_default"},
        {"comd",
         "Code in updateLinkCells runs on only 6 of 252 threads, which costs 0.94 s with gcc_3"},
        {"cloverleaf-intel",
         "Time in the OpenMP runtime spreads by ±2.09 s across threads with orig"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlReport) report = rl_test_load_sample(cases[i][0]);
        g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_THREADS, NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        g_assert_cmpstr(scene->title, ==, cases[i][1]);
    }
}

static void test_tooltip_names_the_symbol(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("comd");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", RL_KIND_THREADS, "filter", "ljForce", NULL);
    rl_assert_text(
        rl_chart_describe_region(RL_CHART_SUBJECT(comparison), &(RlRegion){.row = 0, .column = 1}),
        "ljForce\nicx_1: 2.23 s\nMost telling symbol: ljForce.extracted\nSlowest thread: 2.54 "
        "s\nThreads: 252 of "
        "252\nSpread across threads: 0.23 s");
}

static void test_not_measured(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(3, 2);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_THREADS, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_chart_layout(RL_CHART_SUBJECT(comparison),
                                  &(RlPage){1600, 900, rl_theme_get(FALSE)}, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_CHOICE);
    g_assert_true(g_str_has_prefix(error->message, "demo has no thread counts"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/threads/figures", test_figures);
    g_test_add_func("/threads/titles", test_titles);
    g_test_add_func("/threads/tooltip-names-the-symbol", test_tooltip_names_the_symbol);
    g_test_add_func("/threads/not-measured", test_not_measured);
    return g_test_run();
}
