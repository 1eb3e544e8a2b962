#include "model/rl-combine.h"
#include "review/file/rl-review-file.h"
#include "support/rl-test-results.h"

#include <glib/gstdio.h>

static void write_table(RlTestFolder *folder, const char *name, const char *builds,
                        const char *rows)
{
    g_autofree char *text =
        g_strdup_printf("| Name | Module | Time (s) |\n|---|\n| %s |\n|---|\n%s", builds, rows);
    rl_test_folder_write(folder, name, text);
}

static RlReview *review_folder(RlTestFolder *folder, const char *name)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, name);
    g_autoptr(RlView) view = rl_view_new();
    RlReview *review = rl_review_new((const char *[]){rl_test_folder_path(folder, name), NULL});
    rl_review_add_report(review, rl_collection_get_report(collection, 0), view);
    return review;
}

static RlReview *refresh(const RlReview *review, const char *times, const char *problem)
{
    g_autoptr(GString) problems = g_string_new(NULL);
    RlReview *fresh = rl_review_refresh(review, NULL, problems);
    if (!problem || !strstr(problems->str, problem))
        g_assert_cmpstr(problems->str, ==, problem ? problem : "");
    RlReport *report = fresh->reports->pdata[0];
    rl_assert_text(
        rl_test_format_values(rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME)),
                              rl_report_get_n_symbols(report) * rl_report_get_n_builds(report)),
        times);
    return fresh;
}

static void test_table(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "t.txt", "orig | gcc", "| f | a | 1 | 2 |\n| g | a | 3 | 4 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "t.txt");
    for (guint i = 0; i < 2; i++) {
        g_autoptr(RlView) view =
            g_object_new(RL_TYPE_VIEW, "callout-row", i ? "symbol:1" : "symbol:0", NULL);
        g_ptr_array_add(review->slides, rl_slide_new("t", view, ""));
    }

    write_table(folder, "t.txt", "gcc | orig", "| g | a | 6 | 5 |\n");
    g_autoptr(RlReview) fresh = refresh(review, "5.00 6.00", NULL);
    for (guint i = 0; i < 2; i++)
        g_assert_cmpstr(
            rl_view_get_choices(rl_slide_get_view(fresh->slides->pdata[i]))->callout_row, ==,
            i ? "symbol:0" : "");

    write_table(folder, "t.txt", "orig | icx", "| g | a | 6 | 5 |\n");
    rl_review_unref(refresh(fresh, "5.00 6.00", "the build “gcc” is no longer here"));
    g_assert_no_errno(g_remove(rl_test_folder_path(folder, "t.txt")));
    rl_review_unref(refresh(fresh, "5.00 6.00", "t keeps its saved data"));
}

static void test_repeats(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "t.txt", "a | b | c", "| f | a | 1 | 2 | 5 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "t.txt");
    g_autoptr(RlReport) found = review->reports->pdata[0];
    RlRun runs[] = {{found, 0, "gcc"}, {found, 1}, {found, 2, "gcc"}};
    review->reports->pdata[0] = rl_report_combine("t", rl_report_get_path(found), runs, 3, NULL);

    write_table(folder, "t.txt", "a | b | c", "| f | a | 3 | 2 | 5 |\n");
    g_autoptr(RlReview) fresh = refresh(review, "4.00 2.00", NULL);
    g_assert_cmpuint(rl_build_get_n_runs(rl_report_get_build(fresh->reports->pdata[0], 0)), ==, 2);
}

static void test_combined_and_moved(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_run(folder, "old/runs/gcc", "1");
    rl_test_write_run(folder, "old/runs/icx", "2");
    rl_test_folder_write(folder, "old/talks/a.runlens", "");
    g_autoptr(RlReview) review = review_folder(folder, "old/runs");
    g_autoptr(RlReport) found = review->reports->pdata[0];
    RlRun runs[] = {{found, 1, "Intel"}, {found, 0}};
    review->reports->pdata[0] = rl_report_combine("Mine", rl_report_get_path(found), runs, 2, NULL);
    g_assert_true(rl_review_save(review, rl_test_folder_path(folder, "old/talks/a.runlens"), NULL));

    g_assert_no_errno(
        g_rename(rl_test_folder_path(folder, "old"), rl_test_folder_path(folder, "new")));
    rl_test_write_run(folder, "new/runs/icx", "7");
    g_autoptr(RlReview) moved =
        rl_review_load(rl_test_folder_path(folder, "new/talks/a.runlens"), NULL);
    g_assert_cmpstr(moved->sources[0], ==, rl_test_folder_path(folder, "new/runs"));
    g_autoptr(RlReview) fresh = refresh(moved, "7.00 1.00", NULL);
    g_assert_cmpstr(rl_report_get_name(fresh->reports->pdata[0]), ==, "Mine");
    g_assert_cmpint(rl_report_find_build(fresh->reports->pdata[0], "Intel"), ==, 0);
    rl_assert_loads(folder, "new", "runs(gcc,icx)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/refresh/table", test_table);
    g_test_add_func("/review/refresh/combined-and-moved", test_combined_and_moved);
    g_test_add_func("/refresh/repeats", test_repeats);
    return g_test_run();
}
