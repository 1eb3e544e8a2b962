#include "base/rl-error.h"
#include "chart/guides/rl-color-scale.h"
#include "support/rl-test-scene.h"

static const char *const two_builds[] = {"orig", "gcc", NULL};

static const RlMark *cell_shape(const RlScene *scene, int row, int column)
{
    return rl_test_find_mark(scene, RL_MARK_RECT, rl_test_get_cell(scene, row, column));
}

static RlColor cell_color(const RlScene *scene, int row, int column)
{
    return cell_shape(scene, row, column)->color;
}

/* 1 for a cell with no colour. */
static double cell_strength(const RlScene *scene, int row, int column)
{
    return rl_color_contrast(cell_color(scene, row, column), rl_theme_get(FALSE)->neutral);
}

static RlScene *chart(RlReport *owned_report, RlColoring coloring, RlGrouping grouping)
{
    g_autoptr(RlReport) report = owned_report;
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "coloring", coloring, "grouping", grouping, NULL);
    return rl_test_slide(comparison);
}

static RlScene *chart_sample(const char *name, RlColoring coloring)
{
    return chart(rl_test_load_sample(name), coloring, RL_GROUPING_OVERVIEW);
}

/* Three functions in two builds, heaviest first. */
static RlScene *chart_times(const double times[6], RlColoring coloring)
{
    return chart(rl_test_timed_report(two_builds, (const char *[]){"f", "g", "h", NULL}, times),
                 coloring, RL_GROUPING_FUNCTION);
}

static void test_values(void)
{
    g_autoptr(RlScene) change = chart_sample("cloverleaf-intel", RL_COLORING_AUTO);
    rl_assert_text(rl_test_read_cell(change, 1, -1), "advec_mom_kernel");
    rl_assert_text(rl_test_read_cell(change, 1, 0), "21.28");
    rl_assert_text(rl_test_read_cell(change, 1, 1), "10.19|−11.09");
    rl_assert_text(rl_test_read_cell(change, 1, 2), "16.35|−4.93");
    rl_assert_text(rl_test_read_cell(change, 0, 1), "absent|−87.54");
    rl_assert_text(rl_test_read_cell(change, 12, -1), "Everything else");

    g_autoptr(RlScene) ratio = chart_sample("cloverleaf-intel", RL_COLORING_RATIO);
    rl_assert_text(rl_test_read_cell(ratio, 1, 1), "10.19|0.48×");
    g_autoptr(RlScene) value = chart_sample("cloverleaf-intel", RL_COLORING_VALUE);
    rl_assert_text(rl_test_read_cell(value, 1, 1), "10.19");
}

static void test_change_is_symmetric(void)
{
    g_autoptr(RlScene) scene = chart_times((double[]){9, 1, 3, 5, 4, 2}, RL_COLORING_CHANGE);
    const RlTheme *theme = rl_theme_get(FALSE);
    g_assert_cmphex(cell_color(scene, 0, 0), ==, theme->neutral);
    g_assert_cmphex(cell_color(scene, 0, 1), ==, theme->better);
    g_assert_cmphex(cell_color(scene, 1, 1), ==, theme->half_worse);
    g_assert_cmphex(cell_color(scene, 2, 1), ==, theme->half_better);
    g_assert_true(rl_test_has_text(scene, "−8 s") && rl_test_has_text(scene, "+8 s"));
    g_assert_true(rl_test_has_text(scene, "−2 s") && rl_test_has_text(scene, "+2 s"));
}

static void test_ratio_is_symmetric(void)
{
    g_autoptr(RlScene) scene = chart_times((double[]){8, 4, 2, 4, 0.01, 0.03}, RL_COLORING_RATIO);
    const RlTheme *theme = rl_theme_get(FALSE);
    g_assert_cmphex(cell_color(scene, 0, 1), ==, theme->half_better);
    g_assert_cmphex(cell_color(scene, 1, 1), ==, theme->half_worse);
    g_assert_true(rl_test_has_text(scene, "1/2×") && rl_test_has_text(scene, "2×"));

    /* Near the rounding limit. */
    g_assert_cmphex(cell_color(scene, 2, 1), ==, theme->neutral);
    rl_assert_text(rl_test_read_cell(scene, 2, 1), "0.03");
}

static void test_tie_is_pale(void)
{
    for (RlColoring coloring = RL_COLORING_CHANGE; coloring <= RL_COLORING_RATIO; coloring++) {
        g_autoptr(RlScene) scene = chart_sample("cloverleaf-clang", coloring);
        g_assert_cmpuint(scene->rows.n_shown, >=, 2);
        for (int row = 0; row < (int)scene->rows.n_shown; row++)
            g_assert_cmpfloat(cell_strength(scene, row, 1), <, 1.3);
    }
}

static void test_huge_change_spares_the_rest(void)
{
    g_autoptr(RlScene) scene = chart_sample("cloverleaf-intel", RL_COLORING_CHANGE);
    g_assert_cmpfloat(cell_strength(scene, 0, 1), >, 5);
    g_assert_cmpfloat(cell_strength(scene, 1, 1), >, 1.4);
}

static void test_rounding_has_no_colour(void)
{
    g_autoptr(RlScene) scene =
        chart_times((double[]){1, 1, 0.5, 0.51, 0.2, 0.22}, RL_COLORING_CHANGE);
    rl_assert_text(rl_test_read_cell(scene, 0, 1), "1.00|±0");
    rl_assert_text(rl_test_read_cell(scene, 1, 1), "0.51|+0.01");
    g_assert_cmpfloat(cell_strength(scene, 1, 1), ==, 1);
    g_assert_cmpfloat(cell_strength(scene, 2, 1), >, 1);
}

static void test_absent_is_not_zero(void)
{
    for (RlColoring coloring = RL_COLORING_CHANGE; coloring <= RL_COLORING_VALUE; coloring++) {
        g_autoptr(RlReport) report = rl_test_timed_report(
            two_builds, (const char *[]){"f", "g", NULL}, (double[]){5, 4, 0, NAN});
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "coloring", coloring, "top", RL_TOP_ALL, NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        rl_assert_text(rl_test_read_cell(scene, 1, 0), "0.00");
        rl_assert_text(rl_test_read_cell(scene, 1, 1), "absent");
        g_assert_cmpfloat(cell_shape(scene, 1, 0)->stroke, ==, 0);
        g_assert_cmpfloat(cell_shape(scene, 1, 1)->stroke, >, 0);
    }
}

static void test_renamed_symbol_is_no_gain(void)
{
    g_autoptr(RlScene) renamed =
        chart(rl_test_timed_report(two_builds,
                                   (const char *[]){"f.omp_outlined", "f._omp_fn.0", "g", NULL},
                                   (double[]){6, NAN, NAN, 5, 2, 1}),
              RL_COLORING_CHANGE, RL_GROUPING_SYMBOL);
    rl_assert_text(rl_test_read_cell(renamed, 0, 1), "absent");
    rl_assert_text(rl_test_read_cell(renamed, 1, 1), "5.00");
    rl_assert_text(rl_test_read_cell(renamed, 2, 1), "1.00|−1.00");

    g_autoptr(RlScene) tie =
        chart(rl_test_load_sample("cloverleaf-clang"), RL_COLORING_CHANGE, RL_GROUPING_SYMBOL);
    rl_assert_text(rl_test_read_cell(tie, 12, -1), "Everything else");
    g_assert_cmpfloat(cell_strength(tie, 12, 1), ==, 1);
}

static void test_more_gflops_is_blue(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "metric", "gflops", "coloring", RL_COLORING_CHANGE, NULL);
    RlColorScale scale = rl_color_scale_for(comparison);
    g_assert_cmphex(rl_color_scale_map(&scale, rl_theme_get(FALSE), scale.limit), ==,
                    rl_theme_get(FALSE)->better);
}

static void test_narrow_heads_wrap(void)
{
    g_autoptr(RlReport) report = rl_test_timed_report(
        (const char *[]){"orig_default", "gcc_Ofast_unroll", "gcc_Ofast_no_unroll", NULL},
        (const char *[]){"f", NULL}, (double[]){8, 4, 8});
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autoptr(RlScene) wide = rl_test_slide(comparison);
    rl_assert_text(rl_test_read_cell(wide, -1, 1), "gcc_Ofast_unroll|4.00 s · 2.00× faster");

    g_autoptr(RlScene) narrow = rl_test_layout(comparison, (RlPage){520, 900, .text_size = 20});
    rl_assert_text(rl_test_read_cell(narrow, -1, 1), "gcc_Ofast_|unroll|4.00 s|2.00×|faster");
    rl_assert_text(rl_test_read_cell(narrow, -1, 2), "gcc_Ofast_|no_unroll|8.00 s|tie");
}

static void assert_refused(const char *sample, const char *property, const char *value,
                           const char *message)
{
    g_autoptr(RlReport) report = rl_test_load_sample(sample);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, property, value, NULL);
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_chart_layout(RL_CHART_SUBJECT(comparison),
                                  &(RlPage){1600, 900, rl_theme_get(FALSE), typesetter}, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_CHOICE);
    g_assert_cmpstr(error->message, ==, message);
}

static void test_nothing_to_chart(void)
{
    assert_refused("comd", "metric", "gflops", "“GFLOP/s” was not measured in comd");
    assert_refused("comd", "filter", "zzz", "Nothing matches “zzz”");
}

static void test_naming_a_region_is_no_loss(void)
{
    g_autoptr(RlReport) report = rl_test_timed_report(
        two_builds, (const char *[]){".omp_outlined..4", "relax._omp_fn.0", "pack", "setup", NULL},
        (double[]){9, NAN, NAN, 8, 3, 5, 2, NAN});
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    rl_assert_text(rl_test_read_cell(scene, 1, 1), "8.00|+8.00");
    g_assert_cmpfloat(cell_shape(scene, 0, 1)->stroke, >, 0);
    g_assert_cmpfloat(cell_strength(scene, 1, 1), ==, 1);
    g_assert_cmpfloat(cell_strength(scene, 2, 1), >, 2);
    /* It may be inlined. */
    g_assert_cmpfloat(cell_shape(scene, 3, 1)->stroke, >, 0);

    g_autoptr(RlComparison) steps = rl_test_compare(report, "kind", RL_KIND_WATERFALL, NULL);
    g_autoptr(RlScene) waterfall = rl_test_slide(steps);
    g_assert_true(g_str_has_suffix(waterfall->title, "it gains 1.00 s in the application"));
}

static void test_times_take_a_unit(void)
{
    static const struct {
        double seconds;
        const char *heading;
        const char *cell;
    } cases[] = {
        {1e-7, "Time (ns)", "120.00"}, {1e-6, "Time (µs)", "1.20"},   {1e-3, "Time (ms)", "1.20"},
        {1, "Time (s)", "1.20"},       {3600, "Time (min)", "72.00"}, {36000, "Time (h)", "12.00"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        double unit = cases[i].seconds;
        g_autoptr(RlReport) report =
            rl_test_timed_report(two_builds, (const char *[]){"f", "g", NULL},
                                 (double[]){1.2 * unit, 0.002 * unit, 0.8 * unit, 0.9 * unit});
        g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        g_assert_nonnull(strstr(scene->description, cases[i].heading));
        rl_assert_text(rl_test_read_cell(scene, 0, 0), cases[i].cell);
        g_assert_cmpfloat(cell_strength(scene, 0, 1), >, 2);
        g_assert_true(g_str_has_suffix(scene->title, "the gain is in f"));
    }
}

static void test_ratio_from_zero(void)
{
    g_autoptr(RlReport) report = rl_test_report("function,a,b\nsolve,6,6\npack,0,3\n");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "coloring", RL_COLORING_RATIO, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_assert_cmphex(cell_shape(scene, 1, 1)->color, ==,
                    rl_palette_diverging(rl_theme_get(FALSE), 1));
}

static void test_few_rows_fill_a_large_window(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(3, 2);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autoptr(RlScene) scene =
        rl_test_layout(comparison, (RlPage){3500, 2000, .text_size = 14.5, .scrolls = TRUE});
    g_assert_cmpfloat(rl_test_get_cell(scene, 2, 0).y + scene->rows.pitch, >, 1400);
    rl_assert_text(rl_test_find_flaw(scene), NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/heatmap/values", test_values);
    g_test_add_func("/heatmap/change-is-symmetric", test_change_is_symmetric);
    g_test_add_func("/heatmap/ratio-is-symmetric", test_ratio_is_symmetric);
    g_test_add_func("/heatmap/tie-is-pale", test_tie_is_pale);
    g_test_add_func("/heatmap/huge-change-spares-the-rest", test_huge_change_spares_the_rest);
    g_test_add_func("/heatmap/rounding-has-no-colour", test_rounding_has_no_colour);
    g_test_add_func("/heatmap/absent-is-not-zero", test_absent_is_not_zero);
    g_test_add_func("/heatmap/renamed-symbol-is-no-gain", test_renamed_symbol_is_no_gain);
    g_test_add_func("/heatmap/more-gflops-is-blue", test_more_gflops_is_blue);
    g_test_add_func("/heatmap/narrow-heads-wrap", test_narrow_heads_wrap);
    g_test_add_func("/heatmap/nothing-to-chart", test_nothing_to_chart);
    g_test_add_func("/heatmap/naming-a-region-is-no-loss", test_naming_a_region_is_no_loss);
    g_test_add_func("/heatmap/times-take-a-unit", test_times_take_a_unit);
    g_test_add_func("/heatmap/ratio-from-zero", test_ratio_from_zero);
    g_test_add_func("/heatmap/few-rows-fill-a-large-window", test_few_rows_fill_a_large_window);
    return g_test_run();
}
