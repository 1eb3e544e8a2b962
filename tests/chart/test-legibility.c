#include "base/rl-error.h"
#include "chart/rl-chart-kind.h"
#include "support/rl-test-scene.h"

static const RlPage pages[] = {
    {1600, 900},
    {800, 450},
    {900, 1200},
    {900, 600, .text_size = 14.5, .scrolls = TRUE},
    {360, 420, .text_size = 14.5, .scrolls = TRUE},
};

static void assert_legible(gpointer subject, const RlScene *scene)
{
    const RlChoices *choices = rl_chart_subject_get_outline(subject).choices;
    g_autofree char *flaw = rl_test_find_flaw(scene);
    if (flaw)
        g_test_message("%s of %s by %s at %g×%g", rl_kind_get_id(choices->kind), choices->metric,
                       rl_enum_get_nick(RL_TYPE_GROUPING, choices->grouping), scene->width,
                       scene->height);
    g_assert_cmpstr(flaw, ==, NULL);
}

static void check_pages(gpointer subject, RlTypesetter *typesetter)
{
    static gboolean dark;
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        RlPage page = pages[i];
        dark = !dark;
        page.theme = rl_theme_get(dark);
        page.typesetter = typesetter;
        g_autoptr(RlScene) scene = rl_test_layout(subject, page);
        assert_legible(subject, scene);
    }
}

static void check_charts(RlReport *report, const char *metric, RlGrouping grouping,
                         RlTypesetter *typesetter)
{
    for (RlColoring coloring = RL_COLORING_AUTO; coloring <= RL_COLORING_VALUE; coloring++) {
        RlKind kind = coloring == RL_COLORING_AUTO ? RL_KIND_BARS : RL_KIND_HEATMAP;
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "kind", kind, "metric", metric, "grouping", grouping,
                            "coloring", coloring, NULL);
        check_pages(comparison, typesetter);
    }
}

/* Returns how many kinds have data. The report stands twice for the kinds that span reports. */
static guint check_kinds(RlReport *report, RlGrouping grouping, RlTypesetter *typesetter)
{
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "grouping", grouping, NULL);
    g_autoptr(GPtrArray) reports = g_ptr_array_new();
    g_autoptr(GPtrArray) views = g_ptr_array_new();
    while (reports->len < 2) {
        g_ptr_array_add(reports, report);
        g_ptr_array_add(views, view);
    }
    RlChartInput input = {view, report, reports, views};
    guint n_checked = 0;
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (!rl_chart_kind_has_data(kind, &input))
            continue;
        g_object_set(view, "kind", kind, NULL);
        g_autoptr(RlChartSubject) subject = rl_chart_make_subject(&input);
        check_pages(subject, typesetter);
        n_checked++;
    }
    return n_checked;
}

static void test_sample(gconstpointer name)
{
    g_autoptr(RlReport) report = rl_test_load_sample(name);
    for (guint i = 0; i < rl_report_get_n_metrics(report); i++) {
        const RlMetric *metric = rl_report_get_metric(report, i);
        if (!rl_report_is_measured(report, metric))
            continue;
        for (RlGrouping grouping = 0; grouping < RL_N_GROUPINGS; grouping++)
            check_charts(report, metric->id, grouping, NULL);
    }

    g_autoptr(RlTypesetter) installed = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    check_charts(report, "time", RL_GROUPING_OVERVIEW, installed);
    g_assert_cmpuint(check_kinds(report, RL_GROUPING_OVERVIEW, installed), >, RL_KIND_TABLE);
    for (RlGrouping grouping = 0; grouping < RL_N_GROUPINGS; grouping++)
        check_kinds(report, grouping, NULL);
}

static void check_legible_or_refused(RlComparison *comparison, const RlPage *page, guint *n_drawn)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlScene) scene = rl_chart_layout(RL_CHART_SUBJECT(comparison), page, &error);
    if (scene)
        assert_legible(comparison, scene);
    else
        g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    *n_drawn += scene != NULL;
}

static void test_any_shape(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    guint n_drawn = 0;
    for (guint i = 0; i < 600; i++) {
        guint n_functions = g_rand_int_range(random, 1, 40);
        guint n_builds = g_rand_int_range(random, 1, 20);
        g_autoptr(RlReport) report = rl_test_grid_report(n_functions, n_builds);
        g_autoptr(RlComparison) comparison = rl_test_compare(
            report, "kind", i % 2 ? RL_KIND_BARS : RL_KIND_HEATMAP, "coloring", (int)(i / 2 % 4),
            "top", g_rand_int_range(random, RL_TOP_AUTO, 30), NULL);
        RlPage page = {0, 0, rl_theme_get(FALSE), typesetter, i % 3 ? 0 : 14.5, i % 3 == 0};
        page.width = g_rand_int_range(random, 1, 2000);
        page.height = g_rand_int_range(random, 1, 1400);
        check_legible_or_refused(comparison, &page, &n_drawn);
    }
    g_assert_cmpuint(n_drawn, >, 300);
}

static void test_any_explanation(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    guint n_drawn = 0;
    for (guint i = 0; i < 600; i++) {
        g_autoptr(RlReport) report = rl_test_random_report(random);
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "kind", (int)(RL_KIND_STACKED + i % 4), "top",
                            g_rand_int_range(random, RL_TOP_AUTO, 12), NULL);
        RlPage page = {0, 0, rl_theme_get(i % 5 == 0), typesetter, i % 3 ? 0 : 14.5, i % 3 == 0};
        page.width = g_rand_int_range(random, 1, 2000);
        page.height = g_rand_int_range(random, 1, 1400);
        check_legible_or_refused(comparison, &page, &n_drawn);
    }
    g_assert_cmpuint(n_drawn, >, 300);
}

static void test_long_names_and_extreme_values(void)
{
    g_autofree char *function = g_strnfill(60000, 'f');
    g_autofree char *build = g_strnfill(300, 'b');
    g_autoptr(RlReport) report = rl_test_timed_report(
        (const char *[]){build, "gcc", NULL}, (const char *[]){function, "g", "h", NULL},
        (double[]){123456.78, 0.06, 0.06, 9876.54, 0, NAN});
    check_charts(report, "time", RL_GROUPING_OVERVIEW, NULL);
    check_kinds(report, RL_GROUPING_OVERVIEW, NULL);
}

static void test_too_many_rows(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(500, 2);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_chart_layout(RL_CHART_SUBJECT(comparison),
                                  &(RlPage){1600, 900, rl_theme_get(FALSE), typesetter}, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_nonnull(strstr(error->message, "1600×900"));
    g_assert_nonnull(strstr(error->message, "rows of 500"));
}

static void test_flaws_are_found(void)
{
    static const RlPoint through[] = {{0, 0}, {40, 40}};
    static const RlPoint past[] = {{0, 90}, {90, 0}};
    static const struct {
        RlMark mark;
        const char *flaw;
    } cases[] = {
        {{RL_MARK_TEXT, {20, 22, 30}, .text = "b", .font = {10}}, "“a” overlaps “b”"},
        {{RL_MARK_PATH, .stroke = 1, .points = through, .n_points = 2}, "“a” overlaps “a shape”"},
        {{RL_MARK_PATH, .stroke = 1, .points = past, .n_points = 2}, NULL},
        {{RL_MARK_RECT, {0, 0, 100, 100}}, "“a” overlaps “a shape”"},
        {{RL_MARK_TEXT, {90, 50, 30}, .text = "b", .font = {10}}, "“b” leaves the page"},
        {{RL_MARK_TEXT, {10, 50, 30}, .text = "b", .font = {5}}, "“b” is 5 px tall"},
        {{RL_MARK_TEXT, {10, 50, 30}, 0xAAAAAA, .text = "b", .font = {10}},
         "“b” is too faint on #ffffff"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlScene) scene = rl_scene_new(100, 100, 0xFFFFFF);
        rl_scene_add_mark(scene, (RlMark){RL_MARK_TEXT, {10, 20, 30}, .text = "a", .font = {10}});
        rl_scene_add_mark(scene, cases[i].mark);
        rl_assert_text(rl_test_find_flaw(scene), cases[i].flaw);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *name = rl_test_samples; *name; name++) {
        g_autofree char *path = g_strconcat("/legibility/sample/", *name, NULL);
        g_test_add_data_func(path, *name, test_sample);
    }
    g_test_add_func("/legibility/any-shape", test_any_shape);
    g_test_add_func("/legibility/any-explanation", test_any_explanation);
    g_test_add_func("/legibility/long-names-and-extreme-values",
                    test_long_names_and_extreme_values);
    g_test_add_func("/legibility/too-many-rows", test_too_many_rows);
    g_test_add_func("/legibility/flaws-are-found", test_flaws_are_found);
    return g_test_run();
}
