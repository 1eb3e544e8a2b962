#include "support/rl-test-scene.h"

static void test_note_covers_nothing(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    const RlKind kinds[] = {RL_KIND_HEATMAP, RL_KIND_BARS, RL_KIND_WATERFALL, RL_KIND_THREADS};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "kind", kinds[i / 2], "callout-row", "category:math", NULL);
        RlAnnotation note = {"Why?\nThese calls are gone once the compiler inlines them.",
                             "category:math"};
        g_autoptr(RlScene) scene = rl_test_layout(
            comparison, (RlPage){1600, 900, rl_theme_get(i % 2 == 1), .annotations = {&note, 1}});
        rl_assert_text(rl_test_find_flaw(scene), NULL);
        g_assert_true(rl_test_has_text(scene, "Why?"));
        int row = rl_comparison_find_row(comparison, "category:math");
        if (row >= 0)
            g_assert_cmpfloat_with_epsilon(g_array_index(scene->marks, RlMark, 0).box.y,
                                           rl_test_get_cell(scene, row, -1).y, 1);
    }
}

static void test_several_notes(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autofree char *first = rl_row_dup_key(rl_comparison_get_row(comparison, 0));
    g_autofree char *second = rl_row_dup_key(rl_comparison_get_row(comparison, 1));
    const RlAnnotation notes[] = {
        {"Gone\nfrom the data", "function::gone"},
        {"One\nwhole\nrow", second},
        {"One\nsingle\ncell", first, rl_comparison_get_verdict(comparison)->standings[1].id}};
    g_autoptr(RlScene) scene = rl_test_layout(
        comparison, (RlPage){1600, 900, .annotations = {notes, G_N_ELEMENTS(notes)}});
    rl_assert_text(rl_test_find_flaw(scene), NULL);
    g_assert_true(rl_test_has_text(scene, "Gone") && rl_test_has_text(scene, "whole") &&
                  rl_test_has_text(scene, "single"));
    RlRect cell = rl_test_get_cell(scene, 0, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(scene->marks, RlMark, 1).box.x, cell.x, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(scene->marks, RlMark, 1).box.width, cell.width, 1);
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
    g_test_add_func("/callout/several-notes", test_several_notes);
    return g_test_run();
}
