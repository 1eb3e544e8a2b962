#include "support/rl-test-results.h"

#define FLAGS                                                                                      \
    "timestamp,app_name,compiler,option #,flags,#MPI,#OMP,time(s)\r\n"                             \
    "1,amg,orig,0,default,1,8,3.0\r\n"                                                             \
    "1,amg,gcc,0,-O2,1,8,3.0\r\n"                                                                  \
    "1,amg,gcc,1,\"-O3 -Wl,-z,now\",1,8,2.0\r\n"                                                   \
    "1,amg,gcc,12,-Ofast,1,8,\r\n"

static void assert_flags(RlTestFolder *folder, const char *path, const char *build,
                         const char *flags)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, path);
    RlReport *report = rl_collection_get_report(collection, 0);
    RlBuild *found = rl_report_get_build(report, rl_report_find_build(report, build));
    g_assert_cmpstr(rl_build_get_fact(found, RL_FACT_FLAGS), ==, flags);
}

static void test_run_folder(void)
{
    static const char *const runs[] = {"oneview_runs/defaults/gcc/oneview_results_1700000002",
                                       "oneview_runs/defaults/orig/oneview_results_1700000001",
                                       "oneview_runs/compilers/gcc_1/oneview_results_1700000003",
                                       "oneview_runs/compilers/gcc_1/oneview_run_1700000003",
                                       "base_runs/orig",
                                       "other_ov_runs/orig",
                                       "qaas_reports/oneview_runs_html/compilers/copy",
                                       "../build/old"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *name = g_strconcat("q/amg/run/", runs[i], NULL);
        rl_test_write_run(folder, name, "1");
    }
    rl_test_folder_write(folder, "q/amg/run/qaas_reports/qaas_compilers.csv", FLAGS);
    rl_assert_loads(folder, "q", "amg(orig_default,gcc_default,gcc_1)");
    rl_assert_loads(folder, "q/amg/run/oneview_runs", "amg(orig_default,gcc_default,gcc_1)");
    assert_flags(folder, "q", "gcc_default", "-O2");
    assert_flags(folder, "q", "gcc_1", "-O3 -Wl,-z,now");
    assert_flags(folder, "q", "orig_default", NULL);
}

static void test_package(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_run(folder, "out/oneview_runs/gcc_1/oneview_results_1700000002", "1");
    rl_test_write_run(folder, "out/oneview_runs/orig_default/oneview_results_1700000001", "2");
    rl_test_folder_write(folder, "out/qaas_compilers.csv", FLAGS);
    rl_assert_loads(folder, "out", "out(orig_default,gcc_1)");
    assert_flags(folder, "out", "gcc_1", "-O3 -Wl,-z,now");

    rl_test_folder_write(folder, "out/qaas_compilers.csv", "other,columns\n");
    rl_test_folder_write(
        folder, "out/oneview_runs/icx_2/oneview_results_1700000003/shared/run_0/config.json", "{}");
    rl_assert_loads(folder, "out", "out(orig_default,gcc_1) ! !");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/qaas/run-folder", test_run_folder);
    g_test_add_func("/qaas/package", test_package);
    return g_test_run();
}
