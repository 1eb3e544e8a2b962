#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/discovery/rl-discovery.h"
#include "support/rl-test.h"

#include <sys/resource.h>

#define FUNCTIONS "module;function_name;time_s;\napp;relax;2;\n"
#define PIPE_TITLES "| Name | Module | Time (s) |\n| gcc | icx |\n"

/* As for an archive: a file keeps its bytes only if it is named as a part, or is matched. */
static void hold_copy(RlTree *tree, RlTree *disk, const char *from, const char *to)
{
    if (!rl_tree_is_folder(disk, from)) {
        RlMatch match;
        char *text = NULL;
        gsize length = 0;
        if (rl_readers_want_part(rl_path_get_name(from)) ||
            rl_readers_find(disk, from, NULL, &match, NULL))
            g_assert_true(g_file_get_contents(from, &text, &length, NULL));
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
        rl_tree_hold(tree, to, bytes);
        return;
    }
    rl_tree_hold(tree, to, NULL);
    g_autoptr(GPtrArray) paths = rl_tree_list(disk, from, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *copy = g_build_filename(to, rl_path_get_name(paths->pdata[i]), NULL);
        hold_copy(tree, disk, paths->pdata[i], copy);
    }
}

static void describe_source(GString *text, const RlFind *find, guint index)
{
    g_autoptr(RlReport) report = rl_find_read(find, index, NULL, NULL);
    if (!report) {
        g_string_append(text, " !");
        return;
    }
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        RlBuild *build = rl_report_get_build(report, i);
        g_string_append_printf(text, " %s=%g", rl_build_get_name(build),
                               rl_report_get_derived_time(report, i));
        for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
            if (rl_build_get_fact(build, fact))
                g_string_append_printf(text, ",%s", rl_build_get_fact(build, fact));
        }
    }
}

static void describe_find(RlFind *find, gpointer text)
{
    g_string_append_printf(text, "%s:", find->name ? find->name : "");
    for (guint i = 0; i < find->sources->len; i++)
        describe_source(text, find, i);
    g_string_append_c(text, '\n');
    rl_find_free(find);
}

static char *describe(RlTree *tree, const char *path)
{
    GString *text = g_string_new(NULL);
    rl_discover_in(tree, (const char *[]){path, NULL}, NULL, describe_find, text);
    return g_string_free(text, FALSE);
}

/* No path of the copy is on disk, so a reader that opens one itself finds nothing. */
static char *describe_held_copy(const char *path)
{
    g_autoptr(RlTree) disk = rl_tree_new();
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autofree char *copy = g_build_filename("/dev/null", rl_path_get_name(path), NULL);
    hold_copy(tree, disk, path, copy);
    char *text = describe(tree, copy);
    rl_assert_text(describe(disk, path), text);
    return text;
}

static void test_held(void)
{
    static const char *const files[][2] = {
        {"all/app/oneview_runs/compilers/gcc_1/oneview_results/shared/lprof/lprof_functions.csv",
         FUNCTIONS},
        {"all/app/qaas_reports/qaas_compilers.csv", "compiler,option #,flags\ngcc,1,-O3\n"},
        {"all/failed/shared/run_0/log", "stopped"},
        {"all/pipes.txt", PIPE_TITLES "| f | m | 3 | 4 |\n"},
        {"all/stacks/gcc.folded", "main;f 5\n"},
        {"all/stacks/icx.folded", "main;f 6\n"},
        {"all/study/shared/lprof_run_0/lprof_functions.csv", FUNCTIONS},
        {"all/study/shared/run_0/local_vars.csv", "metric;value\ntimestamp;2026-03-14 09:05:00\n"},
    };
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(files); i++)
        rl_test_folder_write(folder, files[i][0], files[i][1]);
    rl_assert_text(describe_held_copy(rl_test_folder_path(folder, "all")),
                   "pipes: gcc=3 icx=4\napp: gcc_1=2,-O3\n: !\nstacks: gcc=5 icx=6\n"
                   "study: study=2,2026-03-14 09:05:00\n");
}

static void test_held_corpus(void)
{
    if (!g_getenv("RUNLENS_CORPUS")) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }
    g_autofree char *path = g_build_filename(g_getenv("RUNLENS_CORPUS"), "maqao", NULL);
    g_free(describe_held_copy(path));
}

static RlReport *read_long_table(const char *last_row, GError **error)
{
    g_autoptr(GString) text = g_string_new("\uFEFF" PIPE_TITLES);
    for (guint i = 0; i < 10000; i++)
        g_string_append_printf(text, "| é%u | m | 1 | 2 |\r\n", i);
    g_string_append_printf(text, "| wide | m | 1 |%200000s2 |\n%s", "", last_row);
    return rl_test_try_report(text->str, error);
}

static void test_streamed_lines(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) report = read_long_table("| last | m | 1 | 2 |", &error);
    g_assert_no_error(error);
    g_assert_cmpfloat(rl_report_get_derived_time(report, 1), ==, 20004);
    g_assert_null(read_long_table("| \xE9 | m | 1 | 2 |\n", &error));
    g_assert_true(g_pattern_match_simple("*table.txt:10004: not UTF-8 text*", error->message));
}

static void test_no_more_open_files(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_write(folder, "a.txt", PIPE_TITLES "| f | m | 3 | 4 |\n");
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_NOFILE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, usual.rlim_max}));
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) report = rl_test_read_with(&rl_pipe_table_reader, path, "a", NULL, &error);
    g_assert_no_errno(setrlimit(RLIMIT_NOFILE, &usual));
    g_assert_error(error, RL_ERROR, RL_ERROR_INPUT);
    g_assert_true(g_str_has_suffix(error->message, "a.txt: Too many open files"));
}

static void test_unknown_file(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_test_try_report("Dear all,\n", &error));
    g_assert_true(
        g_pattern_match_simple("*:1: *Runlens reads MAQAO*folded stacks*", error->message));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tree/held", test_held);
    g_test_add_func("/tree/held-corpus", test_held_corpus);
    g_test_add_func("/tree/streamed-lines", test_streamed_lines);
    g_test_add_func("/tree/no-more-open-files", test_no_more_open_files);
    g_test_add_func("/tree/unknown-file", test_unknown_file);
    return g_test_run();
}
