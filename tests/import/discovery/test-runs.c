#include "import/discovery/rl-discovery.h"
#include "model/rl-combine.h"
#include "support/rl-test-results.h"

#define TABLE "| Name | Module | Time (s) |\n| a |\n| f | m | 1 |\n"
#define COMPARISON_PAGE                                                                            \
    "<html><head><title>OV - Compare Functions</title></head><body>"                               \
    "<table id=\"compared_functions_table\"><tr><th>Name</th><th>Module</th><th>Time "             \
    "(s)</th></tr>"                                                                                \
    "<tr><th>a</th><th>b</th></tr>"                                                                \
    "<tr class=\"tr_data\"><td>f</td><td>m</td><td>1</td><td>2</td></tr></table></body></html>"

static RlTestFolder *new_runs(const char *names)
{
    RlTestFolder *folder = rl_test_folder_new();
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (char **name = each; *name; name++)
        rl_test_write_run(folder, *name, "1");
    return folder;
}

static void test_siblings(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("n/o0/gcc,n/o0/icx,n/o2/gcc,n/o2/icx");
    rl_assert_loads(folder, "n", "o0(gcc,icx) o2(gcc,icx)");
    rl_assert_loads(folder, "n/o2/", "o2(gcc,icx)");
    rl_assert_loads(folder, "n/o2/gcc", "gcc(gcc)");
    rl_assert_loads(folder, "n/o2/icx,n/o2/gcc", "o2(icx,gcc)");
    rl_assert_loads(folder, "n/o2/gcc,n/o0/gcc", "n(o2,o0)");
}

static void test_wrapped_runs(void)
{
    g_autoptr(RlTestFolder) folder =
        new_runs("p/gcc -O2/maqao_2025-01-07_10-00-00,p/tools/out/profile");
    rl_assert_loads(folder, "p", "p(gcc -O2,tools)");
    rl_assert_loads(folder, "p/gcc -O2", "gcc -O2(gcc -O2)");
}

static void test_long_names(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("p/mg_gcc_O2_simple,p/mg_gcc_Ofast_simple");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "p");
    rl_assert_text(rl_test_describe(collection), "p(O2,Ofast)");

    RlReport *report = rl_collection_get_report(collection, 0);
    g_autoptr(RlReport) swapped =
        rl_report_combine("q", "q", (RlRun[]){{report, 1}, {report, 0}}, 2, NULL);
    g_assert_cmpint(rl_report_find_build(report, "mg_gcc_Ofast_simple"), ==, 1);
    g_assert_cmpint(rl_report_find_build(swapped, "mg_gcc_Ofast_simple"), ==, 0);
    g_assert_cmpstr(rl_build_get_name(rl_report_get_build(swapped, 0)), ==, "Ofast");
    g_assert_cmpstr(rl_build_get_compiler(rl_report_get_build(swapped, 0)), ==, "gcc");
}

static void test_blank_rows(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "gcc/shared/lprof_run_0/lprof_functions.csv",
                         ";;\nmodule;function_name;time_s\n;;\napp;solve;1\n;;\n");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "gcc");
    g_assert_cmpuint(rl_report_get_n_symbols(rl_collection_get_report(collection, 0)), ==, 1);
}

static void test_counted_once(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("p/gcc,p/gcc/tools/copy,p/icx");
    rl_test_folder_write(folder, "p/gcc/RESULTS/app_one_html/functions.html", COMPARISON_PAGE);
    rl_assert_loads(folder, "p,p/gcc,p/gcc/RESULTS", "p(gcc,icx)");
    rl_assert_loads(folder, "p/gcc/shared/lprof_run_0/lprof_functions.csv,p/gcc/shared,p/gcc",
                    "gcc(gcc)");
}

static void test_pages(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("xp/RESULTS/out/detailed/run_1");
    rl_test_folder_write(folder, "xp/RESULTS/out/functions.html", COMPARISON_PAGE);
    rl_assert_loads(folder, "xp", "xp(a,b)");
    rl_assert_loads(folder, "xp/RESULTS/out/functions.html,xp/RESULTS/out,xp/RESULTS", "xp(a,b)");

    rl_test_folder_write(folder, "saved/amg.html", COMPARISON_PAGE);
    rl_assert_loads(folder, "saved/amg.html,saved", "amg(a,b)");
    rl_test_folder_write(folder, "saved/config.html", "<html><title>OV - Config</title></html>");
    rl_test_folder_write(folder, "saved/functions.html", COMPARISON_PAGE);
    rl_assert_loads(folder, "saved", "amg(a,b) saved(a,b)");
}

static void test_bad_siblings(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("p/gcc,p/icx,p/stable");
    rl_test_write_run(folder, "p/damaged", "oops");
    rl_test_folder_write(folder, "p/failed/shared/run_0/config.json", "{}");
    rl_test_folder_write(folder, "p/stable/OTTER/input_manifest.csv",
                         "meta;;report_type;stability;\n");
    rl_assert_loads(folder, "p", "p(gcc,icx,stable) ! !");
    rl_assert_loads(folder, "p/damaged,p/failed", " ! !");
}

static void test_names_and_paths(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("r/amg/release/a,r/amg/release/b,r/comd/release/a,"
                                              "r/comd/release/b,r/lulesh/o2/a,r/lulesh/o2/b");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "r");
    rl_assert_text(rl_test_describe(collection),
                   "amg/release(a,b) comd/release(a,b) lulesh/o2(a,b)");
    RlReport *last = rl_collection_get_report(collection, 2);
    g_assert_true(rl_collection_find_report(collection, "o2") == last);
    g_assert_true(rl_collection_find_report(collection, rl_test_folder_path(folder, "r/lulesh")) ==
                  last);
    g_assert_null(rl_collection_find_report(collection, "release"));
    rl_assert_loads(folder, "r/amg/release,r/comd/release", "amg/release(a,b) comd/release(a,b)");
}

/* What is written when the first report is handed over can be found only if the walk is not over.
 */
static void write_late_table(RlFind *find, gpointer folder)
{
    if (g_str_equal(find->name, "a"))
        rl_test_folder_write(folder, "r/z/late.txt", TABLE);
    else
        rl_test_folder_write(folder, "seen.txt", TABLE);
    rl_find_free(find);
}

static void test_streaming(void)
{
    g_autoptr(RlTestFolder) folder = new_runs("r/a/gcc,r/a/icx");
    rl_test_folder_write(folder, "r/z/job.sh", "true");
    const char *paths[] = {rl_test_folder_path(folder, "r"), NULL};
    rl_discover(paths, NULL, write_late_table, folder);
    rl_assert_loads(folder, "seen.txt", "seen(a)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/runs/long-names", test_long_names);
    g_test_add_func("/runs/blank-rows", test_blank_rows);
    g_test_add_func("/runs/siblings", test_siblings);
    g_test_add_func("/runs/wrapped-runs", test_wrapped_runs);
    g_test_add_func("/runs/counted-once", test_counted_once);
    g_test_add_func("/runs/pages", test_pages);
    g_test_add_func("/runs/bad-siblings", test_bad_siblings);
    g_test_add_func("/runs/names-and-paths", test_names_and_paths);
    g_test_add_func("/runs/streaming", test_streaming);
    return g_test_run();
}
