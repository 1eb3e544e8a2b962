#include "import/rl-loader.h"
#include "review/file/rl-review-file.h"
#include "rl-test-cli.h"

#include <glib/gstdio.h>

/* "a.runlens" holds "ok.txt", with "gcc" as the baseline. */
static RlTestFolder *make_folder(char **hidden)
{
    RlTestFolder *folder = rl_run_folder_new();
    const char *paths[] = {rl_test_folder_path(folder, "ok.txt"), NULL};
    g_autoptr(RlCollection) collection = rl_load(paths);
    g_autoptr(RlReview) review = rl_review_new(paths);
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "baseline", "gcc", "hidden", hidden, NULL);
    rl_review_add_report(review, rl_collection_get_report(collection, 0), view);
    g_assert_true(rl_review_save(review, rl_test_folder_path(folder, "a.runlens"), NULL));
    return folder;
}

static void assert_alike(RlTestFolder *folder, const char *arguments, const char *others)
{
    g_autofree char *expected = rl_run_output(folder, others);
    rl_assert_text(rl_run_output(folder, arguments), expected);
}

static void test_defaults(void)
{
    g_autoptr(RlTestFolder) folder = make_folder(NULL);
    assert_alike(folder, "summary a.runlens", "summary ok.txt --baseline gcc");
    assert_alike(folder, "table a.runlens --baseline orig", "table ok.txt");
    assert_alike(folder, "check a.runlens --max-slowdown 900",
                 "check ok.txt --max-slowdown 900 --baseline gcc");

    g_autoptr(RlTestFolder) hiding = make_folder((char *[]){"orig", NULL});
    assert_alike(hiding, "table a.runlens", "table ok.txt --builds gcc");
    assert_alike(hiding, "table a.runlens --baseline orig", "table ok.txt");
    assert_alike(hiding, "table a.runlens --builds orig", "table ok.txt --builds orig");
}

static void test_refresh(void)
{
    g_autoptr(RlTestFolder) folder = make_folder(NULL);
    g_autofree char *saved = rl_run_output(folder, "table a.runlens --refresh");
    g_assert_no_errno(g_remove(rl_test_folder_path(folder, "ok.txt")));
    rl_assert_text(rl_run_output(folder, "table a.runlens"), saved);
    g_autoptr(RlRun) run = rl_run(folder, "check a.runlens --refresh --max-slowdown 900");
    g_assert_cmpint(run->status, ==, 2);
    rl_assert_holds(run->err, "ok keeps its saved data");
}

static void test_refusals(void)
{
    g_autoptr(RlTestFolder) folder = make_folder(NULL);
    rl_assert_refused(folder, "table a.runlens ok.txt", "the only path");
    rl_assert_refused(folder, "table a.runlens --format json -o a.runlens", "not overwritten");
    rl_assert_refused(folder, "list missing.runlens", "missing.runlens");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/review/defaults", test_defaults);
    g_test_add_func("/cli/review/refresh", test_refresh);
    g_test_add_func("/cli/review/refusals", test_refusals);
    return g_test_run();
}
