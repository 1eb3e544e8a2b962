#include "analysis/verdict/rl-campaign.h"
#include "support/rl-test-scene.h"

static RlCampaign *survey_samples(const char *property, const char *value)
{
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, property, value, NULL);
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) views = g_ptr_array_new();
    for (const char *const *name = rl_test_samples; *name; name++) {
        g_ptr_array_add(reports, rl_test_load_sample(*name));
        g_ptr_array_add(views, view);
    }
    return rl_campaign_new(reports, views, view);
}

static char *read_cell(RlCampaign *campaign, const char *report, int column)
{
    g_autoptr(RlScene) scene = rl_test_layout(campaign, (RlPage){1600, 900});
    int row = 0;
    while (!g_str_equal(rl_report_get_name(rl_campaign_get_report(campaign, row)), report))
        row++;
    return rl_test_read_cell(scene, row, column);
}

static void test_best_build_of_each_compiler(void)
{
    g_autoptr(RlCampaign) campaign = survey_samples("title", "");
    g_assert_true(rl_campaign_is_ranked(campaign));
    rl_assert_text(read_cell(campaign, "cloverleaf-intel", 0), "4.98× faster|gcc_14");
    rl_assert_text(read_cell(campaign, "cloverleaf-intel", 2), "baseline|orig");
    rl_assert_text(read_cell(campaign, "comd", 2), "");
    rl_assert_text(rl_campaign_dup_headline(campaign),
                   "The baseline is beaten in 2 of 5 comparisons, by up to 4.98× (gcc_14 in "
                   "cloverleaf-intel)");
}

static void test_filter(void)
{
    g_autoptr(RlCampaign) campaign = survey_samples("filter", "COMD");
    g_assert_cmpuint(rl_campaign_get_n_reports(campaign), ==, 1);
    g_assert_false(rl_campaign_is_ranked(campaign));
    g_assert_cmpstr(rl_campaign_get_compiler(campaign, 0), ==, "gcc");
    rl_assert_text(read_cell(campaign, "comd", 0), "baseline|gcc_3");
    rl_assert_text(rl_campaign_dup_headline(campaign), "No build beats its report’s baseline");
}

static void test_legible(void)
{
    const RlPage pages[] = {{1600, 900}, {800, 450}, {760, 520, .text_size = 14, .scrolls = TRUE}};
    g_autoptr(RlCampaign) campaign = survey_samples("title", "");
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autoptr(RlScene) scene = rl_test_layout(campaign, pages[i]);
        rl_assert_text(rl_test_find_flaw(scene), NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/campaign/best-build-of-each-compiler", test_best_build_of_each_compiler);
    g_test_add_func("/campaign/filter", test_filter);
    g_test_add_func("/campaign/legible", test_legible);
    return g_test_run();
}
