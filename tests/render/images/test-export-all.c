#include "render/images/rl-export-all.h"
#include "support/rl-test-scene.h"

static RlExportTally *export_twins(RlTestFolder *folder, int height)
{
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint n_builds = 1; n_builds <= 2; n_builds++) {
        g_ptr_array_add(reports, rl_test_grid_report(5, n_builds));
        g_ptr_array_add(views, rl_view_new());
    }
    return rl_export_all(reports, views, &(RlExportOptions){&rl_svg_exporter, 1600, height, 1},
                         folder->path, NULL);
}

static guint count_files(RlTestFolder *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder->path, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(dir))
        count++;
    return count;
}

static void test_replaces_nothing(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *mine = rl_test_folder_write(folder, "campaign.svg", "mine");
    g_autoptr(RlExportTally) tally = export_twins(folder, 900);

    /* The campaign; a summary, a heatmap and bars for each; a waterfall for the one with two
     * builds. */
    g_assert_cmpstr(tally->failures->str, ==, "");
    g_assert_cmpuint(tally->n_written, ==, 8);
    g_assert_cmpuint(count_files(folder), ==, 9);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(mine, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "mine");
}

static void test_names_what_does_not_fit(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(RlExportTally) tally = export_twins(folder, 60);
    g_assert_cmpuint(tally->n_written, ==, 0);
    g_assert_nonnull(strstr(tally->failures->str, "heatmap.svg: The chart does not fit"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export-all/replaces-nothing", test_replaces_nothing);
    g_test_add_func("/export-all/names-what-does-not-fit", test_names_what_does_not_fit);
    return g_test_run();
}
