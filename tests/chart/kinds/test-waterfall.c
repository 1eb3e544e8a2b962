#include "analysis/findings/rl-waterfall.h"
#include "base/rl-error.h"
#include "support/rl-test-scene.h"

#define EXACT 1e-9

static RlComparison *compare(RlReport *report, const char *baseline, const char *target,
                             guint round)
{
    return rl_test_compare(report, "kind", RL_KIND_WATERFALL, "baseline", baseline, "target",
                           target, "grouping", (int)(round % RL_N_GROUPINGS), "top",
                           (int)(round % 7) - 1, "filter", round % 3 ? "" : "f1", "expanded",
                           (const char *[]){"category:openmp", "category:application", NULL}, NULL);
}

static void check_chain(RlComparison *comparison, const RlWaterfall *waterfall)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double running = verdict->standings[verdict->baseline].total;
    double members = running;
    double largest = INFINITY;
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        RlStep step = waterfall->steps[i];
        g_assert_cmpfloat_with_epsilon(step.from, members, EXACT);
        members = row->expanded ? step.from : step.to;
        if (row->depth > 0)
            continue;
        g_assert_cmpfloat_with_epsilon(step.from, running, EXACT);
        running = step.to;
        if (row->kind != RL_ROW_REST)
            g_assert_cmpfloat(fabs(rl_step_get_change(step)), <=, largest + EXACT);
        largest = fabs(rl_step_get_change(step));
    }
    g_assert_cmpfloat_with_epsilon(waterfall->filtered.from, running, EXACT);
    if (!*rl_comparison_get_choices(comparison)->filter)
        g_assert_cmpfloat_with_epsilon(waterfall->filtered.to, running, EXACT);
    g_assert_cmpfloat(waterfall->remainder.from, ==, waterfall->filtered.to);
    g_assert_cmpfloat(waterfall->remainder.to, ==, verdict->standings[verdict->target].total);
}

static void assert_opposite(RlStep step, RlStep other)
{
    g_assert_cmpfloat_with_epsilon(rl_step_get_change(step), -rl_step_get_change(other), EXACT);
}

static void test_adds_up_both_ways(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < 300; round++) {
        g_autoptr(RlReport) report = rl_test_random_report(random);
        g_autoptr(RlComparison) there = compare(report, "b0", "b1", round);
        g_autoptr(RlComparison) back = compare(report, "b1", "b0", round);
        g_autoptr(RlWaterfall) down = rl_waterfall_new(there, NULL);
        g_autoptr(RlWaterfall) up = rl_waterfall_new(back, NULL);
        check_chain(there, down);
        check_chain(back, up);

        g_assert_cmpuint(rl_comparison_get_n_rows(there), ==, rl_comparison_get_n_rows(back));
        for (guint i = 0; i < rl_comparison_get_n_rows(there); i++)
            assert_opposite(down->steps[i], up->steps[i]);
        assert_opposite(down->filtered, up->filtered);
        assert_opposite(down->remainder, up->remainder);
    }
}

static void test_titles(void)
{
    static const char *const cases[][3] = {
        {"cloverleaf-intel", "",
         "gcc_14 is 4.98× faster than orig; it gains 87.54 s in the math library"},
        {"cloverleaf-intel", "icx_2",
         "icx_2 is 2.04× faster than orig; it gains 57.05 s in the math library"},
        {"haccmk", "",
         "gcc_default is 5.5% slower than orig_default; it loses 1.33 s in Step10_orig"},
        {"comd", "",
         "icx_1 ties with gcc_3: it gains 0.94 s in ljForce and loses 0.76 s in the OpenMP "
         "runtime"},
        {"cloverleaf-clang", "", "compilers/clang_19 ties with orig: their totals are 0.4% apart"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlReport) report = rl_test_load_sample(cases[i][0]);
        g_autoptr(RlComparison) comparison = rl_test_compare(
            report, "kind", RL_KIND_WATERFALL, "target", cases[i][1], "metric", "coverage", NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        g_assert_cmpstr(scene->title, ==, cases[i][2]);
    }
}

static void test_regions(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("amg");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", RL_KIND_WATERFALL, "filter", "RelaxThreads", NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    rl_assert_text(rl_test_read_cell(scene, 0, -1), "hypre_ParCSRRelaxThreads");
    rl_assert_text(rl_test_read_cell(scene, 0, 1), "+0.01");

    RlRect step = rl_test_get_cell(scene, 0, 1);
    const RlRegion *below = rl_scene_pick(scene, step.x, step.y + 1.5 * step.height);
    rl_assert_text(rl_chart_describe_region(RL_CHART_SUBJECT(comparison), below),
                   "Filtered out\n−3.97 against orig_default");
}

static void test_anonymous_regions_make_no_steps(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-clang");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", RL_KIND_WATERFALL, "grouping", RL_GROUPING_SYMBOL, NULL);
    g_assert_null(rl_test_find_row(comparison, ".omp_outlined."));
}

static void test_one_build(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(3, 1);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_WATERFALL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_chart_layout(RL_CHART_SUBJECT(comparison),
                                  &(RlPage){1600, 900, rl_theme_get(FALSE)}, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_CHOICE);
    g_assert_cmpstr(error->message, ==, "A waterfall needs two builds, and only build0 is shown");
}

static void test_grey_has_a_legend(void)
{
    const double times[][2] = {{10, 9.9}, {10, 5}};
    for (guint is_gain = 0; is_gain <= 1; is_gain++) {
        g_autoptr(RlReport) report = rl_test_timed_report(
            (const char *[]){"a", "b", NULL}, (const char *[]){"f", NULL}, times[is_gain]);
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "kind", RL_KIND_WATERFALL, NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        g_assert_cmpint(rl_test_has_text(scene, "Small or unattributed"), ==, !is_gain);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/waterfall/adds-up-both-ways", test_adds_up_both_ways);
    g_test_add_func("/waterfall/titles", test_titles);
    g_test_add_func("/waterfall/regions", test_regions);
    g_test_add_func("/waterfall/anonymous-regions", test_anonymous_regions_make_no_steps);
    g_test_add_func("/waterfall/one-build", test_one_build);
    g_test_add_func("/waterfall/grey-has-a-legend", test_grey_has_a_legend);
    return g_test_run();
}
