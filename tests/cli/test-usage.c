#include "config.h"

#include "rl-test-cli.h"

static void test_version(void)
{
    rl_assert_text(rl_run_output(NULL, "--version"), "runlens-cli " RL_VERSION "\n");
}

static void test_help(void)
{
    g_autofree char *general = rl_run_output(NULL, "--help");
    g_autofree char *chart = rl_run_output(NULL, "chart --help");
    g_autofree char *table = rl_run_output(NULL, "table -h");
    rl_assert_holds(general, "  runlens-cli table ");
    rl_assert_holds(chart, "--size=WxH");
    rl_assert_holds(table, "Examples:\n  runlens-cli table ");
    g_assert_null(strstr(table, "--size"));
}

static void test_help_names_every_choice(void)
{
    g_autofree char *help = rl_run_output(NULL, "chart --help");
    const GType types[] = {RL_TYPE_GROUPING, RL_TYPE_COLORING};
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GEnumClass) class = g_type_class_ref(types[i]);
        for (guint value = 0; value < class->n_values; value++)
            rl_assert_holds(help, class->values[value].value_nick);
    }
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (kind != RL_KIND_TABLE)
            rl_assert_holds(help, rl_kind_get_id(kind));
    }
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++)
        rl_assert_holds(help, rl_metric_get(known)->id);
}

static void test_wrong_usage(void)
{
    static const char *const cases[][2] = {
        {"", "Usage:"},
        {"tabel amg.txt", "“tabel” is not one of: list, "},
        {"table", "name at least one file"},
        {"table amg.txt --size 10x10", "--size"},
        {"table amg.txt --top", "--top"},
        {"table amg.txt -o ''", "the file name is empty"},
        {"table amg.txt --filter \xff", "--filter: the value is not UTF-8"},
        {"table amg.txt --format xml", "--format: “xml” is not one of: text, json"},
        {"table amg.txt --group file", "--group: “file” is not one of: overview, function"},
        {"table amg.txt --metric speed",
         "--metric: “speed” is not one of: elapsed, time, coverage"},
        {"table .", "--report: choose one of: amg, cloverleaf-clang"},
        {"table . --report lulesh", "“lulesh” is not one of: amg, cloverleaf-clang"},
        {"table comd.txt --baseline orig", "--baseline: “orig” is not one of: gcc_3 and icx_1"},
        {"table comd.txt --builds gcc_3,icx", "--builds: “icx” is not one of: gcc_3 and icx_1"},
        {"table amg.txt --sort size", "--sort: “size” is not one of: weight, name"},
        {"table comd.txt --sort -name:gcc_3", "“name” takes no build"},
        {"table comd.txt --sort change:gcc_3", "“gcc_3” is the baseline"},
        {"table comd.txt --sort value:icx_1 --builds gcc_3", "“icx_1” is not among --builds"},
        {"table amg.txt --category io", "--category: “io” is not one of: application, openmp"},
        {"table amg.txt --module libz", "--module: “libz” is not one of"},
        {"chart amg.txt --kind table -o a.svg", "--kind: “table” is not one of"},
        {"table comd.txt --builds ''", "--builds: “” is not one of"},
        {"table comd.txt --builds gcc_3,gcc_3", "“gcc_3” is named twice"},
        {"table comd.txt --builds gcc_3 --baseline icx_1", "“icx_1” is not among --builds"},
        {"chart comd.txt -o unwritten.svg --target icx", "--target: “icx” is not one of"},
        {"chart comd.txt -o unwritten.svg --target gcc_3", "--target: “gcc_3” is the baseline"},
        {"chart comd.txt -o unwritten.svg --builds gcc_3 --target icx_1", "is not among --builds"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_refused(NULL, cases[i][0], cases[i][1]);
}

static void test_wrong_numbers(void)
{
    static const char *const flags[] = {"--tie", "--top", "--scale", "--size"};
    static const char *const values[] = {
        "nan", "inf", "-1", "", ".", "2,5", "3x", "0x10", "1.2.3", "99999999999999999999",
    };
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    for (guint flag = 0; flag < G_N_ELEMENTS(flags); flag++) {
        for (guint value = 0; value < G_N_ELEMENTS(values); value++) {
            g_autofree char *arguments =
                g_strdup_printf("chart ok.txt -o a.svg %s '%s'", flags[flag], values[value]);
            g_autofree char *cause = g_strdup_printf("%s: “%s”", flags[flag], values[value]);
            rl_assert_refused(folder, arguments, cause);
        }
    }
}

static void test_full_output(void)
{
    g_autoptr(GSubprocessLauncher) launcher = rl_run_prepare(NULL, G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stdout_file_path(launcher, "/dev/full");
    const char *const commands[] = {"list .", "table amg.txt --group symbol", "--version"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(RlRun) run = rl_run_launch(launcher, commands[i]);
        g_assert_cmpint(run->status, ==, 2);
        rl_assert_holds(run->err, "cannot write to standard output: No space left");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/usage/version", test_version);
    g_test_add_func("/cli/usage/help", test_help);
    g_test_add_func("/cli/usage/help-names-every-choice", test_help_names_every_choice);
    g_test_add_func("/cli/usage/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/usage/wrong-numbers", test_wrong_numbers);
    g_test_add_func("/cli/usage/full-output", test_full_output);
    return g_test_run();
}
