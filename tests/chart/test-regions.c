#include "support/rl-test-scene.h"

static const RlPage screen = {900, 600, .text_size = 14.5, .scrolls = TRUE};

static void test_pick(gconstpointer kind)
{
    g_autoptr(RlReport) report = rl_test_grid_report(5, 3);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", GPOINTER_TO_INT(kind), NULL);
    g_autoptr(RlScene) scene = rl_test_layout(comparison, screen);
    for (int row = 0; row < 5; row++) {
        for (int column = -1; column < 3; column++) {
            RlRect box = rl_test_get_cell(scene, row, column);
            const RlRegion *picked =
                rl_scene_pick(scene, box.x + box.width / 2, box.y + box.height / 2);
            g_assert_true(picked == rl_scene_find_region(scene, row, column));
        }
    }
    g_assert_null(rl_scene_pick(scene, 1, 1));
    g_assert_null(rl_scene_find_region(scene, 5, 0));
}

static void test_scroll_rows(gconstpointer kind)
{
    g_autoptr(RlReport) report = rl_test_grid_report(2000, 2);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", GPOINTER_TO_INT(kind), "top", RL_TOP_ALL, NULL);
    RlPage page = screen;
    g_autoptr(RlScene) top = rl_test_layout(comparison, page);
    g_assert_cmpuint(top->rows.n_total, ==, 2000);
    g_assert_cmpuint(top->regions->len, <, 100);

    page.first_row = 1000;
    g_autoptr(RlScene) middle = rl_test_layout(comparison, page);
    rl_assert_text(rl_test_read_cell(middle, 1000, -1), "kernel1000");
    g_assert_null(rl_scene_find_region(middle, 999, -1));
    g_assert_cmpfloat(rl_test_get_cell(middle, 1000, 0).x, ==, rl_test_get_cell(top, 0, 0).x);
    g_assert_cmpfloat(rl_test_get_cell(middle, 1000, 0).y, ==, rl_test_get_cell(top, 0, 0).y);

    page.first_row = G_MAXUINT;
    g_autoptr(RlScene) end = rl_test_layout(comparison, page);
    g_assert_cmpuint(end->rows.n_shown, ==, top->rows.n_shown);
    g_assert_cmpuint(end->rows.first + end->rows.n_shown, ==, 2000);
}

static void test_scroll_columns(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(3, 40);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    RlPage page = screen;
    page.first_column = G_MAXUINT;
    g_autoptr(RlScene) scene = rl_test_layout(comparison, page);
    g_assert_cmpuint(scene->columns.first + scene->columns.n_shown, ==, 40);
    g_assert_null(rl_scene_find_region(scene, 0, 0));
    g_autofree char *head = rl_test_read_cell(scene, -1, 39);
    g_assert_true(g_str_has_prefix(head, "build39"));
}

static void test_describe(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    rl_assert_text(
        rl_chart_describe_region(RL_CHART_SUBJECT(comparison), &(RlRegion){.row = 1, .column = 1}),
        "advec_mom_kernel\ngcc_14: 10.19 s\n−11.09 against orig (0.48×)\n12 symbols");
    rl_assert_text(
        rl_chart_describe_region(RL_CHART_SUBJECT(comparison), &(RlRegion){.row = 1, .column = -1}),
        "advec_mom_kernel");
    g_autofree char *head =
        rl_chart_describe_region(RL_CHART_SUBJECT(comparison), &(RlRegion){.row = -1, .column = 1});
    g_assert_true(g_pattern_match_simple("gcc_14\n31.9? s · 4.98× faster", head));
}

static void test_table_is_compared_once_as_a_heatmap(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(300, 2);
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "kind", RL_KIND_TABLE, NULL);
    g_autoptr(RlChartSubject) subject = rl_chart_make_subject(&(RlChartInput){view, report});
    g_autoptr(RlScene) scene = rl_test_layout(subject, (RlPage){1600, 900});
    g_assert_cmpuint(scene->rows.n_total, ==, 13);
    g_assert_cmpuint(rl_chart_subject_get_outline(subject).n_rows, ==, 13);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/regions/pick/heatmap", GINT_TO_POINTER(RL_KIND_HEATMAP), test_pick);
    g_test_add_data_func("/regions/pick/bars", GINT_TO_POINTER(RL_KIND_BARS), test_pick);
    g_test_add_data_func("/regions/scroll-rows/heatmap", GINT_TO_POINTER(RL_KIND_HEATMAP),
                         test_scroll_rows);
    g_test_add_data_func("/regions/scroll-rows/bars", GINT_TO_POINTER(RL_KIND_BARS),
                         test_scroll_rows);
    g_test_add_func("/regions/scroll-columns", test_scroll_columns);
    g_test_add_func("/regions/describe", test_describe);
    g_test_add_func("/regions/table-is-compared-once-as-a-heatmap",
                    test_table_is_compared_once_as_a_heatmap);
    return g_test_run();
}
