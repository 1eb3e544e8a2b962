#include "rl-driver.h"

static RlWorkspace *open_samples(void)
{
    g_autofree char *path = rl_test_sample_path(NULL);
    RlWorkspace *workspace = rl_workspace_new();
    rl_driver_load(workspace, path);
    rl_driver_settle(workspace);
    return workspace;
}

static const RlVerdict *show(RlWorkspace *workspace, const char *name)
{
    rl_workspace_show_report(
        workspace, rl_collection_find_report(rl_workspace_get_collection(workspace), name));
    return rl_comparison_get_verdict(rl_driver_settle(workspace));
}

static void count(int *counter)
{
    ++*counter;
}

static void test_each_report_keeps_its_baseline(void)
{
    RlWorkspace *workspace = open_samples();
    show(workspace, "amg");
    g_object_set(rl_workspace_get_view(workspace), "baseline", "gcc_default", NULL);
    g_assert_cmpuint(show(workspace, "haccmk")->baseline, ==, 0);
    g_assert_cmpuint(show(workspace, "amg")->baseline, ==, 1);
    g_assert_finalize_object(workspace);
}

static void test_changes_together_cost_one_comparison(void)
{
    int n_comparisons = 0;
    RlWorkspace *workspace = open_samples();
    g_signal_connect_swapped(workspace, "notify::comparison", G_CALLBACK(count), &n_comparisons);
    g_object_set(rl_workspace_get_view(workspace), "kind", RL_KIND_BARS, "metric", "coverage",
                 NULL);
    g_assert_cmpstr(rl_comparison_get_metric(rl_driver_settle(workspace))->id, ==, "coverage");
    g_assert_cmpint(n_comparisons, ==, 1);
    g_assert_finalize_object(workspace);
}

static void test_failed_open_keeps_what_was_open(void)
{
    int n_failures = 0;
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    RlWorkspace *workspace = open_samples();
    RlReport *report = rl_workspace_get_report(workspace);
    g_signal_connect_swapped(rl_workspace_get_opener(workspace), "nothing-opened",
                             G_CALLBACK(count), &n_failures);
    rl_driver_load(workspace, folder->path);
    rl_driver_settle(workspace);
    g_assert_cmpint(n_failures, ==, 1);
    g_assert_true(rl_workspace_get_report(workspace) == report);
    g_assert_finalize_object(workspace);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workspace/each-report-keeps-its-baseline",
                    test_each_report_keeps_its_baseline);
    g_test_add_func("/workspace/changes-together-cost-one-comparison",
                    test_changes_together_cost_one_comparison);
    g_test_add_func("/workspace/failed-open-keeps-what-was-open",
                    test_failed_open_keeps_what_was_open);
    return g_test_run();
}
