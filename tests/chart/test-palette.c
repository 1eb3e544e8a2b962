#include "support/rl-test-scene.h"

static void test_contrast(void)
{
    g_assert_cmpfloat_with_epsilon(rl_color_contrast(0x000000, 0xFFFFFF), 21, 1e-9);
    g_assert_cmpfloat_with_epsilon(rl_color_contrast(0xFFFFFF, 0x767676), 4.54, 0.005);
}

static void test_ink_on_every_fill(void)
{
    for (int dark = 0; dark <= 1; dark++) {
        const RlTheme *theme = rl_theme_get(dark);
        for (int step = 0; step <= 500; step++) {
            RlColor fills[] = {rl_palette_sequential(step / 500.0),
                               rl_palette_diverging(theme, step / 250.0 - 1)};
            for (guint i = 0; i < G_N_ELEMENTS(fills); i++) {
                RlColor ink = rl_palette_ink_on(theme, fills[i]);
                gboolean is_dark = rl_color_contrast(ink, 0xFFFFFF) > 4.5;
                g_assert_cmpfloat(rl_color_contrast(ink, fills[i]), >=, is_dark ? 6 : 4.5);
            }
        }
    }
}

static void test_diverging_ends(void)
{
    const RlTheme *theme = rl_theme_get(FALSE);
    g_assert_cmphex(rl_palette_diverging(theme, -1), ==, theme->better);
    g_assert_cmphex(rl_palette_diverging(theme, 0), ==, theme->neutral);
    g_assert_cmphex(rl_palette_diverging(theme, 7), ==, theme->worse);
}

static void test_compiler_keeps_its_hue(void)
{
    g_autoptr(RlReport) comd = rl_test_load_sample("comd");
    g_autoptr(RlReport) cloverleaf = rl_test_load_sample("cloverleaf-intel");
    g_assert_cmphex(rl_palette_build(comd, 0), ==, rl_palette_build(cloverleaf, 1));
    g_assert_cmphex(rl_palette_build(comd, 1), ==, rl_palette_build(cloverleaf, 2));
}

static void assert_distinct_builds(RlReport *report)
{
    for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
        for (guint other = 0; other < build; other++)
            g_assert_cmphex(rl_palette_build(report, build), !=, rl_palette_build(report, other));
    }
}

static void test_builds_differ(void)
{
    g_autoptr(RlReport) two_of_gcc = rl_test_load_sample("haccmk");
    g_autoptr(RlReport) no_compilers = rl_test_grid_report(1, 40);
    assert_distinct_builds(two_of_gcc);
    assert_distinct_builds(no_compilers);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette/contrast", test_contrast);
    g_test_add_func("/palette/ink-on-every-fill", test_ink_on_every_fill);
    g_test_add_func("/palette/diverging-ends", test_diverging_ends);
    g_test_add_func("/palette/compiler-keeps-its-hue", test_compiler_keeps_its_hue);
    g_test_add_func("/palette/builds-differ", test_builds_differ);
    return g_test_run();
}
