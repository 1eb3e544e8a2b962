#include "chart/guides/rl-callout.h"
#include "chart/rl-chart-kind.h"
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

/* Whether a line starts at the edge of @box, or of a ring around its middle, and leaves to the
 * right. */
static gboolean has_pointer_from(const RlScene *scene, RlRect box)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = &g_array_index(scene->marks, RlMark, i);
        if (mark->kind == RL_MARK_PATH && mark->layer == RL_LAYER_FRONT &&
            mark->points->x >= box.x &&
            fabs(mark->points->y - box.y - box.height / 2) <= box.height)
            return TRUE;
    }
    return FALSE;
}

static gboolean point_to_last_region(RlChartSubject *subject)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    RlAnnotation note = {"Look"};
    RlPage page = {1600, 900, .annotations = {&note, 1}};
    g_autoptr(RlScene) plain = rl_test_layout(subject, page);
    g_assert_true(rl_test_has_text(plain, "Look"));
    for (guint i = plain->regions->len; i-- > 0;) {
        const RlRegion *region = &g_array_index(plain->regions, RlRegion, i);
        note = rl_chart_get_anchor(subject, region, strings);
        if (!rl_callout_has_anchor(&note))
            continue;
        note.text = "Look";
        g_autoptr(RlScene) scene = rl_test_layout(subject, page);
        rl_assert_text(rl_test_find_flaw(scene), NULL);
        return !has_pointer_from(plain, region->box) && has_pointer_from(scene, region->box);
    }
    return FALSE;
}

static void test_each_chart_takes_a_pointer(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("comd");
    guint n_charts = 0;
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "kind", kind, NULL);
        RlChartInput input = {view, report};
        if (rl_kind_has(kind, RL_SPANS_REPORTS) || !rl_chart_kind_has_data(kind, &input))
            continue;
        g_autoptr(RlChartSubject) subject = rl_chart_make_subject(&input);
        g_test_message("%s", rl_kind_get_id(kind));
        g_assert_true(point_to_last_region(subject));
        n_charts++;
    }
    g_assert_cmpuint(n_charts, >=, 6);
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
    g_test_add_func("/callout/each-chart-takes-a-pointer", test_each_chart_takes_a_pointer);
    g_test_add_func("/callout/several-notes", test_several_notes);
    return g_test_run();
}
