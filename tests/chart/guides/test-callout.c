#include "support/rl-test-scene.h"

static void test_note_covers_nothing(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    const RlKind kinds[] = {RL_KIND_HEATMAP, RL_KIND_BARS, RL_KIND_WATERFALL, RL_KIND_THREADS};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "kind", kinds[i / 2], "callout-row", "category:math", "callout",
                            "Why?\nThese calls are gone once the compiler inlines them.", NULL);
        g_autoptr(RlScene) scene =
            rl_test_layout(comparison, (RlPage){1600, 900, rl_theme_get(i % 2 == 1)});
        rl_assert_text(rl_test_find_flaw(scene), NULL);
        g_assert_true(rl_test_has_text(scene, "Why?"));
        int row = rl_comparison_find_row(comparison, "category:math");
        if (row >= 0)
            g_assert_cmpfloat_with_epsilon(g_array_index(scene->marks, RlMark, 0).box.y,
                                           rl_test_get_cell(scene, row, -1).y, 1);
    }
}

static void test_title_states_the_row(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "callout-row", "category:math", NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_assert_cmpstr(scene->title, ==,
                    "Time in the math library: from 30.49 s with icx_2 to 87.54 s with orig; "
                    "absent with gcc_14");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/callout/note-covers-nothing", test_note_covers_nothing);
    g_test_add_func("/callout/title-states-the-row", test_title_states_the_row);
    return g_test_run();
}
