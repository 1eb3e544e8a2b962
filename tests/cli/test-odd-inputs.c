/* Values that are no measurements, and paths that are no ordinary files, for each reader. */

#include "rl-test-cli.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define TABLE "x/shared/lprof_run_0/lprof_functions.csv"

/* Each has a function "f" whose value is "VALUE", and a sound one. */
static const struct {
    const char *name;
    const char *text;
} readers[] = {
    {"t.txt", "| Name | Module | Time (s) |\n|---|\n| a |\n|---|\n| g | m | 1 |\n"
              "| f | m | VALUE |\n"},
    {"t.csv", "function,a,b\ng,1,1\nf,VALUE,1\n"},
    {"long.csv", "build,function,time\na,g,1\na,f,VALUE\n"},
    {"t.json", "{\"report\": \"r\", \"metric\": \"time\", \"builds\": [\"a\"], \"rows\": ["
               "{\"name\": \"g\", \"values\": [1]}, {\"name\": \"f\", \"values\": [VALUE]}]}"},
    {TABLE, "module;function_name;time_s;\nm;g;1;\nm;f;VALUE;\n"},
    {"t.html", "<html><head><title>OV - Compare Functions</title></head><body>"
               "<table id='compared_functions_table'><tr><th rowspan='2'>Name</th>"
               "<th rowspan='2'>Module</th><th colspan='0'>Time (s)</th></tr><tr><th>a</th></tr>"
               "<tr><td>g</td><td>m</td><td>1</td></tr>"
               "<tr><td>f</td><td>m</td><td>VALUE</td></tr></table></body></html>\n"},
    {"perf.txt", "# Samples: 1K of event 'cpu-clock'\n# Event count (approx.): 2000000000\n"
                 "# Overhead  Shared Object  Symbol\n# ........  .............  ......\n"
                 "    98.00%  m              [.] g\n    VALUE.00%  m              [.] f\n"},
    {"t.folded", "a;g 1\na;h 1\na;f VALUE\n"},
    {"t.runlens",
     "{\"format\": \"runlens-review\", \"version\": 1, \"reports\": [{\"name\": \"r\","
     "\"path\": \"/r\", \"format\": \"table\", \"symbols\": [\"g\", \"f\"],"
     "\"builds\": [{\"name\": \"a\", \"origin\": \"/r\"}],"
     "\"modules\": {\"texts\": [], \"cells\": \",\"},"
     "\"categories\": {\"texts\": [], \"cells\": \",\"},"
     "\"metrics\": [{\"id\": \"time\", \"values\": [\"1,VALUE\"]}]}], \"saved_in\": \"/\"}"},
};

static const char *write_input(RlTestFolder *folder, const char *name, guint reader,
                               const char *value)
{
    g_autoptr(GString) text = g_string_new(readers[reader].text);
    g_string_replace(text, "VALUE", value, 0);
    return rl_test_folder_write(folder, name, text->str);
}

static RlRun *run_table(RlTestFolder *folder, const char *name)
{
    g_autofree char *command = g_strdup_printf(
        "table --format json %s%.*s", g_str_equal(name, "c.json") ? "ok.txt --corrections " : "",
        (int)strcspn(name, "/"), name);
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    rl_run_restrict(launcher, RLIMIT_CORE, 0);
    return rl_run_launch(launcher, command);
}

static void assert_refused(RlTestFolder *folder, const char *name, const char *cause)
{
    g_test_message("%s: %s", name, cause);
    g_autoptr(RlRun) run = run_table(folder, name);
    rl_assert_holds(run->err, cause);
    rl_assert_holds(run->err, name);
    g_assert_cmpint(run->status, ==, 2);
}

static void test_values(void)
{
    static const char *const values[] = {"-2", "inf", "1e999", "1e300", "0x10"};
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        const char *name = readers[i].name;
        write_input(folder, name, i, "2");
        g_autoptr(RlRun) sound = run_table(folder, name);
        rl_assert_holds(sound->out, "\"f\"");
        /* json-glib takes hexadecimal numbers. */
        for (guint k = 0; k < G_N_ELEMENTS(values) - g_str_equal(name, "t.json"); k++) {
            write_input(folder, name, i, values[k]);
            g_test_message("%s", values[k]);
            assert_refused(folder, name, ":");
        }
        /* NaN is absent where a spreadsheet or printf may have written it, and else refused. */
        write_input(folder, name, i, "nan");
        g_autoptr(RlRun) run = run_table(folder, name);
        g_assert_true(run->status == 2 || strstr(run->out, "\"g\""));
        g_assert_false(g_regex_match_simple("\"f\".*\"values\": .[^n]", run->out, 0, 0));
    }
}

static void test_odd_files(void)
{
    static const char *const names[] = {"t.txt", "t.html", TABLE, "t.runlens", "c.json"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(RlTestFolder) folder = rl_run_folder_new();
        const char *path = rl_test_folder_write(folder, names[i], "{}");
        g_assert_no_errno(g_chmod(path, 0));
        assert_refused(folder, names[i], "Permission denied");

        g_assert_no_errno(g_unlink(path));
        g_assert_no_errno(mkfifo(path, 0600));
        assert_refused(folder, names[i], "not a regular file");

        g_assert_no_errno(g_unlink(path));
        g_assert_no_errno(symlink(path, path));
        assert_refused(folder, names[i], "Too many levels of symbolic links");
    }
}

/* A run that cannot be read must not drop out of its comparison unmentioned. */
static void test_unreadable_sibling(void)
{
    static const char *const closed[] = {"r/b/x/shared/lprof_run_0/lprof_functions.csv",
                                         "r/b/x/shared/lprof_run_0", "r/b/x/shared", "r/b/x",
                                         "r/b"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "r/a/" TABLE, "module;function_name;time_s;\nm;f;1;\n");
    rl_test_folder_write(folder, "r/b/" TABLE, "module;function_name;time_s;\nm;f;2;\n");
    for (guint i = 0; i < G_N_ELEMENTS(closed); i++) {
        const char *path = rl_test_folder_path(folder, closed[i]);
        g_test_message("%s", closed[i]);
        g_assert_no_errno(g_chmod(path, 0));
        g_autoptr(RlRun) run = run_table(folder, "r");
        g_assert_no_errno(g_chmod(path, 0700));
        rl_assert_holds(run->err, "r/b");
        rl_assert_holds(run->err, "Permission denied");
        rl_assert_holds(run->out, "\"values\": [1]");
    }
}

/* Running the program fails the test if it prints anything that is not UTF-8. */
static void test_names_not_in_utf8(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        g_autofree char *name = g_strconcat("\xE9\x1B", readers[i].name, NULL);
        g_autofree char *command = g_strdup_printf("summary %.*s", (int)strcspn(name, "/"), name);
        write_input(folder, name, i, "-2");
        rl_assert_refused(folder, command, "\uFFFD ");
        write_input(folder, name, i, "2");
        g_autoptr(RlRun) run = rl_run(folder, command);
        g_assert_cmpint(run->status, ==, 0);
        g_assert_null(strchr(run->out, '\x1B'));
    }
    g_autoptr(RlRun) list = rl_run(folder, "list --format json .");
    rl_assert_holds(list->out, "\uFFFD\\u001bt.csv");
    g_autoptr(RlRun) slides = rl_run(folder, "slides \xE9\x1Bt.csv --size 800x450 -o \xE9.md");
    g_assert_cmpint(slides->status, ==, 0);
    g_autofree char *text = rl_run_read_file(folder, "\xE9.md");
    rl_assert_holds(text, "(%E9-images/slide-01.png)");
}

static void test_control_characters(void)
{
    static const char *const commands[] = {"list t.csv",
                                           "summary t.csv",
                                           "table t.csv",
                                           "table t.csv --group module --format json",
                                           "check t.csv --max-slowdown 1",
                                           "table t.csv --baseline none",
                                           "symbol"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_write(
        folder, "t.csv", "function,module,a\033[2J,b\xC2\x9B[2J\nf\033[2J,m\a[2J,1,5\n");
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSubprocessLauncher) launcher =
            rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
        g_subprocess_launcher_set_stdin_file_path(launcher, path);
        g_autoptr(RlRun) run = rl_run_launch(launcher, commands[i]);
        g_autofree char *text = g_strconcat(run->out, run->err, NULL);
        g_test_message("%s", commands[i]);
        rl_assert_holds(text, "[2J");
        g_assert_false(g_regex_match_simple("[^\\P{Cc}\n\t]", text, 0, 0));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/odd-inputs/values", test_values);
    g_test_add_func("/cli/odd-inputs/files", test_odd_files);
    g_test_add_func("/cli/odd-inputs/unreadable-sibling", test_unreadable_sibling);
    g_test_add_func("/cli/odd-inputs/names-not-in-utf8", test_names_not_in_utf8);
    g_test_add_func("/cli/odd-inputs/control-characters", test_control_characters);
    return g_test_run();
}
