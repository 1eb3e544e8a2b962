/* Figures worked out from the samples' printed values, apart from Runlens. */

#include "support/rl-test.h"

static RlComparison *compare_all(const char *sample, RlGrouping grouping, const char *metric)
{
    g_autoptr(RlReport) report = rl_test_load_sample(sample);
    return rl_test_compare(report, "grouping", grouping, "metric", metric, "top", RL_TOP_ALL, NULL);
}

static void test_every_row_is_kept(void)
{
    const guint n_symbols[] = {265, 175, 303, 120, 80};
    for (guint i = 0; i < G_N_ELEMENTS(n_symbols); i++) {
        g_autoptr(RlComparison) all = compare_all(rl_test_samples[i], RL_GROUPING_SYMBOL, "time");
        g_assert_cmpuint(rl_comparison_get_n_rows(all), ==, n_symbols[i]);
    }
}

static void test_totals_and_categories(void)
{
    static const struct {
        const char *sample;
        const char *build;
        double total;
        const char *application_openmp_kernel_math;
    } cases[] = {
        {"amg", "orig_default", 37.14, "18.31 4.41 14.20 NA"},
        {"amg", "gcc_default", 32.91, "18.53 0.15 14.07 NA"},
        {"haccmk", "orig_default", 19.13, "17.88 1.01 0.19 NA"},
        {"haccmk", "gcc_default", 20.18, "19.29 0.87 0.02 NA"},
        {"haccmk", "armclang_1", 19.15, "17.95 0.97 0.18 NA"},
        {"haccmk", "gcc_1", 20.17, "19.29 0.86 0.02 NA"},
        {"cloverleaf-intel", "orig", 158.91, "57.39 13.87 0.08 87.54"},
        {"cloverleaf-intel", "gcc_14", 31.91, "29.13 2.64 0.09 NA"},
        {"cloverleaf-intel", "icx_2", 77.80, "43.03 4.15 0.05 30.49"},
        {"cloverleaf-clang", "orig", 58.57, "55.34 3.14 0.00 NA"},
        {"cloverleaf-clang", "compilers/clang_19", 58.79, "55.18 3.53 0.00 NA"},
        {"comd", "gcc_3", 4.73, "3.51 1.17 0.00 0.00"},
        {"comd", "icx_1", 4.85, "2.35 2.44 0.01 0.00"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlComparison) all = compare_all(cases[i].sample, RL_GROUPING_OVERVIEW, "time");
        g_autoptr(RlVerdict) verdict = rl_verdict_new_stated(
            rl_comparison_get_verdict(all)->matching, rl_comparison_get_choices(all));
        int build = rl_verdict_find_build(verdict, cases[i].build);
        g_assert_cmpint(build, >=, 0);
        const double *seconds = verdict->standings[build].categories;
        double found[] = {seconds[RL_CATEGORY_APPLICATION], seconds[RL_CATEGORY_OPENMP],
                          seconds[RL_CATEGORY_KERNEL], seconds[RL_CATEGORY_MATH]};
        rl_assert_text(rl_test_format_values(found, 4), cases[i].application_openmp_kernel_math);
        g_assert_cmpfloat_with_epsilon(verdict->standings[build].total, cases[i].total, 0.05);
    }
}

static void test_functions(void)
{
    static const char *const cases[][3] = {
        {"amg", "hypre_ParCSRRelaxThreads", "9.89 10.12"},
        {"haccmk", "Step10_orig", "17.86 19.27 17.93 19.28"},
        {"cloverleaf-intel", "advec_mom_kernel", "21.28 10.19 16.35"},
        {"cloverleaf-intel", "PdV_kernel", "6.12 3.41 4.40"},
        {"cloverleaf-clang", "Anonymous regions", "55.34 55.18"},
        {"comd", "ljForce", "3.37 2.23"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlComparison) all = compare_all(cases[i][0], RL_GROUPING_OVERVIEW, "time");
        rl_assert_row(all, cases[i][1], cases[i][2]);
    }
}

static void test_cloverleaf_members(void)
{
    g_autoptr(RlComparison) all = compare_all("cloverleaf-intel", RL_GROUPING_FUNCTION, "time");
    RlMerger times =
        rl_merger_for(rl_comparison_get_verdict(all)->matching, rl_metric_get(RL_METRIC_TIME));
    RlMembers members = rl_test_get_row(all, "advec_mom_kernel")->members;
    for (guint build = 0; build < 3; build++)
        g_assert_cmpuint(rl_merger_count(&times, members, build, G_MAXUINT), ==, 12);
    rl_assert_text(rl_test_format_values(rl_test_get_row(all, "flux_calc_kernel")->times + 1, 2),
                   "1.39 1.20");
}

static void test_anonymous_regions_show_no_gain(void)
{
    g_autoptr(RlComparison) pooled = compare_all("cloverleaf-clang", RL_GROUPING_FUNCTION, "time");
    const RlMatching *matching = rl_comparison_get_verdict(pooled)->matching;
    const RlSymbol *input = rl_report_get_symbols(matching->report);
    RlMembers members = rl_test_get_row(pooled, "Anonymous regions")->members;
    guint n_outlined = 0;
    for (guint i = 0; i < members.length; i++) {
        guint symbol = rl_matching_get_entry(matching, members.entries[i])->symbol;
        n_outlined += g_str_has_prefix(input[symbol].name, ".omp_outlined.");
    }
    g_assert_cmpuint(n_outlined, ==, 126);

    g_autoptr(RlComparison) symbols = compare_all("cloverleaf-clang", RL_GROUPING_SYMBOL, "time");
    const RlRow *region = rl_test_get_row(symbols, ".omp_outlined.");
    g_assert_true(isnan(rl_comparison_get_ratio(symbols, region, 1)));
    g_assert_true(isnan(rl_comparison_get_change(symbols, region, 1)));
}

static void test_serial_code(void)
{
    g_autoptr(RlComparison) amg = compare_all("amg", RL_GROUPING_SYMBOL, "max-thread-time");
    const RlRow *multipass = rl_test_get_row(amg, "hypre_BoomerAMGBuildMultipass");
    g_assert_cmpfloat(multipass->values[0], ==, 3.73);
    g_assert_cmpfloat_with_epsilon(multipass->times[0], 0.06, 1e-9);

    g_autoptr(RlComparison) comd = compare_all("comd", RL_GROUPING_FUNCTION, "threads");
    rl_assert_row(comd, "updateLinkCells", "6.00 6.00");
    g_autoptr(RlComparison) slowest = compare_all("comd", RL_GROUPING_FUNCTION, "max-thread-time");
    g_assert_cmpfloat(rl_test_get_row(slowest, "updateLinkCells")->values[0], ==, 0.97);
}

static void test_unmeasured_metric(void)
{
    g_autoptr(RlComparison) comd = compare_all("comd", RL_GROUPING_OVERVIEW, "gflops");
    g_autoptr(RlComparison) amg = compare_all("amg", RL_GROUPING_OVERVIEW, "gflops");
    g_autoptr(GError) error = NULL;
    g_assert_true(rl_comparison_check_measured(amg, NULL));
    g_assert_false(rl_comparison_check_measured(comd, &error));
    g_assert_cmpstr(error->message, ==, "“GFLOP/s” was not measured in comd");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/every-row-is-kept", test_every_row_is_kept);
    g_test_add_func("/samples/totals-and-categories", test_totals_and_categories);
    g_test_add_func("/samples/functions", test_functions);
    g_test_add_func("/samples/cloverleaf-members", test_cloverleaf_members);
    g_test_add_func("/samples/anonymous-regions", test_anonymous_regions_show_no_gain);
    g_test_add_func("/samples/serial-code", test_serial_code);
    g_test_add_func("/samples/unmeasured-metric", test_unmeasured_metric);
    return g_test_run();
}
