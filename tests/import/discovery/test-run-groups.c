#include "support/rl-test-results.h"

/* Writes a perf report under each of the comma-separated @names, each with a time of its own. */
static RlTestFolder *new_reports(const char *names)
{
    RlTestFolder *folder = rl_test_folder_new();
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (guint i = 0; each[i]; i++) {
        g_autofree char *text =
            g_strdup_printf("# Samples: 9 of event 'cpu-clock'\n# Event count (approx.): %u000\n"
                            "# Overhead  Symbol\n 100.00%%  [.] f\n",
                            i + 1);
        rl_test_folder_write(folder, each[i], text);
    }
    return folder;
}

/* @expected is like "report: gcc×2 icx×1". */
static void assert_runs(RlTestFolder *folder, const char *names, const char *expected)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, names);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
    RlReport *report = rl_collection_get_report(collection, 0);
    g_autoptr(GString) text = g_string_new(rl_report_get_name(report));
    g_string_append_c(text, ':');
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        RlBuild *build = rl_report_get_build(report, i);
        g_string_append_printf(text, " %s×%u", rl_build_get_name(build),
                               rl_build_get_n_runs(build));
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_repeats(void)
{
    g_autoptr(RlTestFolder) folder =
        new_reports("app/gcc/run1.txt,app/gcc/run2.txt,app/gcc/run10.txt,app/icx/Run_1/perf.txt,"
                    "app/icx/Run_2/perf.txt,app/nvc/run1.txt,app/orig.txt");
    assert_runs(folder, "app", "app: orig×1 gcc×3 icx×2 nvc×1");
    assert_runs(folder, "app/gcc", "gcc: gcc×3");
    assert_runs(folder, "app/icx,app/gcc", "app: icx×2 gcc×3");
    assert_runs(folder, "app/gcc/run1.txt,app/nvc/run1.txt,app/gcc/run2.txt", "app: gcc×2 nvc×1");
    assert_runs(folder, "app/gcc/run1.txt,app/gcc/run2.txt", "gcc: run1×1 run2×1");
}

static void test_experiments(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_run(folder, "app/gcc_1/run1", "1");
    rl_test_write_run(folder, "app/gcc_1/run2/maqao_2025-01-07_10-00-00", "2");
    rl_test_write_run(folder, "app/gcc_3", "3");
    assert_runs(folder, "app", "app: gcc_1×2 gcc_3×1");
}

static void test_numbered_builds(void)
{
    g_autoptr(RlTestFolder) folder = new_reports("app/gcc_1.txt,app/gcc_3.txt,app/run1.txt");
    assert_runs(folder, "app", "app: gcc_1×1 gcc_3×1 run1×1");
}

static void test_forms_of_one_name(void)
{
    g_autoptr(RlTestFolder) folder = new_reports("app/gcc.txt,app/icx.txt");
    rl_test_folder_write(folder, "app/gcc.data", "PERFILE2");
    rl_test_folder_write(folder, "app/gcc.data.old", "PERFILE2");
    rl_test_folder_write(folder, "app/icx.folded", "a;f 1\n");
    assert_runs(folder, "app", "app: gcc×1 icx×1");
    rl_test_folder_write(folder, "app/nvc.folded", "a;f 1\n");
    rl_assert_loads(folder, "app", " !");
}

static void test_copies(void)
{
    g_autoptr(RlTestFolder) folder = new_reports("app/a.txt,app/b.txt");
    rl_test_folder_write(folder, "app/c.txt",
                         "# Samples: 9 of event 'cpu-clock'\n# Event count (approx.): 1000\n"
                         "# Period  Symbol\n 600  [.] f._omp_fn.0\n 400  [.] f\n");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "app");
    const char *const *caveats = rl_report_get_caveats(rl_collection_get_report(collection, 0));
    g_assert_nonnull(caveats[0]);
    g_assert_true(g_str_has_suffix(caveats[0], "not separate runs: a.txt and c.txt."));
}

static void write_two_runs(RlTestFolder *folder, const char *name, const char *file,
                           const char *text)
{
    g_autofree char *second = g_strconcat(name, "/shared/lprof_run_1/lprof_functions.csv", NULL);
    g_autofree char *sign = g_build_filename(name, file, NULL);
    rl_test_write_run(folder, name, "2");
    rl_test_folder_write(folder, second, "module;function_name;time_s;\napp;solve;3;\n");
    rl_test_folder_write(folder, sign, text);
}

static void test_stability(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_two_runs(folder, "p/a", "OTTER/input_manifest.csv", "meta;;report_type;stability;\n");
    write_two_runs(folder, "p/b", "shared/run_0/local_vars.csv",
                   "metric;value;\nlast_html_path;app_stability_one_html;\n");
    write_two_runs(folder, "p/c", "last_command.txt", "maqao oneview -S1 -- ./app");
    assert_runs(folder, "p", "p: a×2 b×2 c×2");
    assert_runs(folder, "p/a", "a: a×2");

    write_two_runs(folder, "sweep", "OTTER/input_manifest.csv", "meta;;report_type;multirun;\n");
    rl_test_folder_write(folder, "sweep/last_command.txt", "maqao oneview -R1 -WS -- ./app -S1 x");
    assert_runs(folder, "sweep", "sweep: run_0×1 run_1×1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/run-groups/repeats", test_repeats);
    g_test_add_func("/run-groups/experiments", test_experiments);
    g_test_add_func("/run-groups/numbered-builds", test_numbered_builds);
    g_test_add_func("/run-groups/forms-of-one-name", test_forms_of_one_name);
    g_test_add_func("/run-groups/copies", test_copies);
    g_test_add_func("/run-groups/stability", test_stability);
    return g_test_run();
}
