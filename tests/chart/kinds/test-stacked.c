#include "analysis/findings/rl-findings.h"
#include "support/rl-test-scene.h"

/* The length of a build's parts, which must follow each other without a gap. */
static double measure_stack(const RlScene *scene, int build)
{
    double length = 0;
    double end = NAN;
    for (guint i = 0; i < scene->regions->len; i++) {
        const RlRegion *region = &g_array_index(scene->regions, RlRegion, i);
        if (!region->is_part || region->column != build)
            continue;
        g_assert_true(isnan(end) || region->box.x == end);
        end = region->box.x + region->box.width;
        length += region->box.width;
    }
    return length;
}

static void test_adds_up(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint n_exceeding = 0;
    for (guint round = 0; round < 200; round++) {
        g_autoptr(RlReport) report = rl_test_random_report(random);
        g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_STACKED, NULL);
        g_autoptr(RlScene) scene = rl_test_slide(comparison);
        const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
        double scale = measure_stack(scene, 0) / verdict->standings[0].total;
        for (guint build = 1; build < verdict->n_builds; build++) {
            const RlStanding *standing = &verdict->standings[build];
            g_assert_cmpfloat_with_epsilon(measure_stack(scene, (int)build),
                                           scale * standing->total, 2);
            n_exceeding += standing->remainder < 0;
        }
    }
    g_assert_cmpuint(n_exceeding, >, 20);
}

static void test_figures(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", RL_KIND_STACKED, "metric", "gflops", NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_autofree char *row = rl_test_read_cell(scene, -1, 2);
    g_assert_true(
        g_pattern_match_simple("Application|43.03|Math*|30.49|icx_2|77.?? s|2.04× faster", row));
    g_assert_true(rl_test_has_text(scene, "Tie: within 3% of orig"));

    RlRect band = rl_test_get_cell(scene, -1, 2);
    const RlRegion *part =
        rl_scene_pick(scene, band.x + 0.15 * band.width, band.y + band.height / 2);
    rl_assert_text(rl_chart_describe_region(RL_CHART_SUBJECT(comparison), part),
                   "Application\nicx_2: 43.03 s, 55% of its total\n−14.36 against orig");
}

static void test_summary_slide(gconstpointer name)
{
    g_autoptr(RlReport) report = rl_test_load_sample(name);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_SUMMARY, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_autofree char *read = rl_test_read_box(scene, (RlRect){0, 0, 1600, 900});
    g_autofree char *page = g_utf8_normalize(g_strdelimit(read, "|", ' '), -1, G_NORMALIZE_ALL);
    const GArray *takeaways = rl_findings_get(comparison)->takeaways;
    g_assert_cmpuint(takeaways->len, >, 0);
    for (guint i = 0; i < takeaways->len; i++) {
        g_autofree char *text =
            g_utf8_normalize(g_array_index(takeaways, RlTakeaway, i).text, -1, G_NORMALIZE_ALL);
        g_assert_nonnull(strstr(page, text));
    }
    g_auto(GStrv) words = g_regex_split_simple("\\pL[^ ]*", page, 0, 0);
    g_assert_cmpuint(g_strv_length(words) - 1, <, 100);
}

static void test_cause_stands_out(void)
{
    g_autoptr(RlReport) report = rl_test_report("function,a,b\nheavy,6,6\nguilty,4,1\n");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_SUMMARY, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_autofree char *row = rl_test_read_cell(scene, -1, 0);
    g_assert_true(g_str_has_prefix(row, "guilty|4.00|heavy|6.00"));
    g_assert_cmphex(rl_test_find_mark(scene, RL_MARK_RECT, rl_test_get_cell(scene, -1, 0))->color,
                    ==, rl_theme_get(FALSE)->worse);
    g_assert_true(rl_test_has_text(scene, "−3.00 s"));
}

static void test_summary_strip(gconstpointer name)
{
    g_autoptr(RlReport) report = rl_test_load_sample(name);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "kind", RL_KIND_SUMMARY, NULL);
    guint n_builds = rl_report_get_n_builds(report);
    g_autoptr(RlScene) scene = rl_test_layout(
        comparison, (RlPage){600, 120 + 44.0 * n_builds, .text_size = 14.5, .scrolls = TRUE});
    g_assert_cmpuint(scene->rows.n_shown, ==, n_builds);
    g_assert_false(rl_test_has_text(scene, "Findings"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stacked/adds-up", test_adds_up);
    g_test_add_func("/stacked/figures", test_figures);
    g_test_add_func("/summary/cause-stands-out", test_cause_stands_out);
    for (const char *const *name = rl_test_samples; *name; name++) {
        g_autofree char *slide = g_strconcat("/summary/slide/", *name, NULL);
        g_autofree char *strip = g_strconcat("/summary/strip/", *name, NULL);
        g_test_add_data_func(slide, *name, test_summary_slide);
        g_test_add_data_func(strip, *name, test_summary_strip);
    }
    return g_test_run();
}
