#include "base/rl-error.h"
#include "review/deck/rl-handout.h"
#include "support/rl-test-scene.h"

/* A slide of the top rows of a report with 300 functions. */
static RlScene *lay_out(const char *report_name, int top, double height, GError **error)
{
    g_autoptr(RlReport) report = rl_test_grid_report(300, 2);
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "top", top, NULL);
    g_autoptr(RlReview) review = rl_review_new(NULL);
    rl_review_add_report(review, report, view);
    g_autoptr(RlSlide) slide =
        rl_slide_new(report_name ? report_name : rl_report_get_name(report), view, "");
    g_autoptr(RlTypesetter) fixed = rl_test_fixed_typesetter();
    RlPage page = {1600, height, rl_theme_get(FALSE), fixed};
    return rl_handout_lay_out(review, slide, &page, error);
}

static void test_rows_that_fit_stay(void)
{
    g_autoptr(RlScene) scene = lay_out(NULL, 20, 900, NULL);
    g_assert_cmpuint(scene->rows.n_shown, ==, 21);
}

static void test_long_slide_shows_what_fits(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlScene) scene = lay_out(NULL, RL_TOP_ALL, 900, &error);
    g_assert_no_error(error);
    rl_assert_text(rl_test_find_flaw(scene), NULL);
    g_assert_true(rl_test_has_text(scene, "Everything else"));

    g_autoptr(RlReport) report = rl_test_grid_report(300, 2);
    g_autoptr(RlComparison) one_more =
        rl_test_compare(report, "top", (int)scene->rows.n_shown, NULL);
    g_autoptr(RlTypesetter) fixed = rl_test_fixed_typesetter();
    RlPage page = {1600, 900, rl_theme_get(FALSE), fixed};
    g_assert_null(rl_chart_layout(RL_CHART_SUBJECT(one_more), &page, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
}

static void test_few_rows_are_set_larger(void)
{
    double sizes[2];
    for (int is_long = 0; is_long <= 1; is_long++) {
        g_autoptr(RlScene) scene = lay_out(NULL, is_long ? 18 : 4, 900, NULL);
        sizes[is_long] =
            rl_test_find_mark(scene, RL_MARK_TEXT, rl_test_get_cell(scene, 0, -1))->font.size;
    }
    g_assert_cmpfloat(sizes[0], ==, 30);
    g_assert_cmpfloat(sizes[1], ==, 20);
}

static void test_refusals(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(lay_out(NULL, RL_TOP_ALL, 90, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_clear_error(&error);
    g_assert_null(lay_out("gone", 4, 900, &error));
    g_assert_cmpstr(error->message, ==, "the review has no report “gone”");
}

static RlScene *lay_out_text(RlSlideKind kind, const char *text, gboolean dark, GError **error)
{
    g_autoptr(RlSlide) slide = rl_slide_new_text(kind, "What we decided", text, "");
    g_autoptr(RlTypesetter) fixed = rl_test_fixed_typesetter();
    return rl_handout_lay_out(NULL, slide, &(RlPage){1600, 900, rl_theme_get(dark), fixed}, error);
}

static void test_text_slides_are_large(void)
{
    for (guint i = 0; i < 2 * 3; i++) {
        RlSlideKind kind = RL_SLIDE_TITLE + i / 2;
        g_autoptr(RlScene) scene = lay_out_text(kind, "- Use gcc\r\n\n-O3 is enough", i % 2, NULL);
        rl_assert_text(rl_test_find_flaw(scene), NULL);
        g_assert_true(rl_test_has_text(scene, "What we decided"));
        g_assert_cmpstr(scene->description, ==,
                        kind == RL_SLIDE_TEXT ? "Use gcc\n-O3 is enough"
                                              : "- Use gcc\n-O3 is enough");
        for (guint m = 0; m < scene->marks->len; m++) {
            const RlMark *mark = &g_array_index(scene->marks, RlMark, m);
            /* 18 points of a slide that is 960 wide. */
            g_assert_true(mark->kind != RL_MARK_TEXT || mark->font.size >= 18.0 * 1600 / 960);
        }
    }
}

static void test_long_text_is_never_cut(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    guint n_lines = 0;
    while (!error) {
        g_autofree char *line = g_strdup_printf("Point %u", ++n_lines);
        g_string_append_printf(text, "%s\n", line);
        g_autoptr(RlScene) scene = lay_out_text(RL_SLIDE_TEXT, text->str, FALSE, &error);
        if (scene) {
            g_assert_true(rl_test_has_text(scene, line));
            rl_assert_text(rl_test_find_flaw(scene), NULL);
        }
    }
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_cmpuint(n_lines, >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handout/rows-that-fit-stay", test_rows_that_fit_stay);
    g_test_add_func("/handout/long-slide-shows-what-fits", test_long_slide_shows_what_fits);
    g_test_add_func("/handout/few-rows-are-set-larger", test_few_rows_are_set_larger);
    g_test_add_func("/handout/text-slides-are-large", test_text_slides_are_large);
    g_test_add_func("/handout/long-text-is-never-cut", test_long_text_is_never_cut);
    g_test_add_func("/handout/refusals", test_refusals);
    return g_test_run();
}
