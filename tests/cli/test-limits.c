/* Each limit in docs/reference/inputs.md, through each reader, in less memory than the input would
 * take. */

#include "base/rl-limits.h"
#include "rl-test-cli.h"

#include <sys/resource.h>
#include <unistd.h>

#define MEMORY_CAP ((gsize)192 << 20)
#define TABLE "x/shared/lprof_run_0/lprof_functions.csv"
#define PIPES "| Name | Module | Time (s) |\n|---|\n| a |\n|---|\n"
#define PAGE                                                                                       \
    "<html><head><title>OV - Compare Functions</title></head><body>\n"                             \
    "<table id='compared_functions_table'><tr><th rowspan='2'>Name</th>"                           \
    "<th rowspan='2'>Module</th><th colspan='0'>Time (s)</th></tr>\n<tr>"
#define PAGE_END "</tr></table></body></html>\n"
#define PERF                                                                                       \
    "# Samples: 1K of event 'cpu-clock'\n# Event count (approx.): 2000000000\n"                    \
    "# Overhead  Shared Object  Symbol\n# ........  .............  ......\n"
#define JSON "{\"report\": \"r\", \"metric\": \"time\", \"builds\": [\"a\"], \"rows\": ["
#define REVIEW                                                                                     \
    "{\"format\": \"runlens-review\", \"saved_in\": \"/\", \"version\": 1, \"reports\": ["
#define REPORT REVIEW "{\"name\": \"r\", \"path\": \"/r\", \"format\": \"table\", \"builds\": ["
#define BUILD "{\"name\": \"a\", \"origin\": \"/r\"}"
#define CORRECT "table ok.txt --corrections c.json"

/* A sanitizer's shadow memory would pass any cap. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_CAPPED FALSE
#elif defined(__has_feature)
#define IS_CAPPED (!__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer))
#else
#define IS_CAPPED TRUE
#endif

static void assert_limited(RlTestFolder *folder, const char *name, const char *cause)
{
    g_autofree char *path = g_strndup(name, strcspn(name, "/"));
    g_autofree char *command =
        g_str_equal(name, "c.json") ? g_strdup(CORRECT) : g_strconcat("table ", path, NULL);
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    if (IS_CAPPED)
        rl_run_restrict(launcher, RLIMIT_DATA, MEMORY_CAP);
    g_test_message("%s: %s", name, cause);
    g_autoptr(RlRun) run = rl_run_launch(launcher, command);
    g_autofree char *location = g_strconcat(name, ":", NULL);
    rl_assert_holds(run->err, cause);
    rl_assert_holds(run->err, location);
    g_assert_cmpint(run->status, ==, 2);
}

static void assert_size_limited(const char *name, const char *head, gint64 size, const char *cause)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_assert_no_errno(truncate(rl_test_folder_write(folder, name, head), size));
    assert_limited(folder, name, cause);
}

static void test_file_sizes(void)
{
    static const struct {
        const char *name;
        const char *head;
        gint64 limit;
        const char *shown;
    } cases[] = {
        {"t.txt", PIPES, RL_MAX_TABLE_BYTES, "1.0\u00A0GiB"},
        {"t.csv", "function,a,b\nf,1,2\n", RL_MAX_TABLE_BYTES, "1.0\u00A0GiB"},
        {TABLE, "module;function_name;", RL_MAX_TABLE_BYTES, "1.0\u00A0GiB"},
        {"t.folded", "a;b 1\na;c 2\n", RL_MAX_TABLE_BYTES, "1.0\u00A0GiB"},
        {"t.html", PAGE, RL_MAX_HTML_BYTES, "256.0\u00A0MiB"},
        {"perf.txt", PERF, RL_MAX_PERF_BYTES, "256.0\u00A0MiB"},
        {"t.json", JSON, RL_MAX_JSON_BYTES, "64.0\u00A0MiB"},
        {"t.runlens", REVIEW, RL_MAX_JSON_BYTES, "64.0\u00A0MiB"},
        {"c.json", "{", RL_MAX_JSON_BYTES, "64.0\u00A0MiB"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *cause = g_strdup_printf("(%lld bytes); the limit is %s",
                                                 (long long)cases[i].limit + 1, cases[i].shown);
        assert_size_limited(cases[i].name, cases[i].head, cases[i].limit + 1, cause);
    }
    assert_size_limited("t.txt", PIPES, RL_MAX_TABLE_BYTES,
                        "the line is longer than the limit of 32.0");
}

/* This also shows that the cap holds. */
static void test_short_of_memory(void)
{
    if (IS_CAPPED)
        assert_size_limited("t.csv", "function,a,b\nf,1,2\n", RL_MAX_TABLE_BYTES,
                            "not enough memory");
    else
        g_test_skip("memory is not capped under a sanitizer");
}

/* @text, where each "«…»" is repeated @count times. In it "#" counts up, and "^" counts builds. */
static char *expand(const char *text, guint count)
{
    g_auto(GStrv) parts = g_regex_split_simple("«|»", text, 0, 0);
    GString *out = g_string_new(NULL);
    for (guint part = 0; parts[part]; part++) {
        for (guint i = 0; part % 2 == 1 && i < count; i++) {
            for (const char *at = parts[part]; *at; at++) {
                if (*at == '#' || *at == '^')
                    g_string_append_printf(out, "%u", *at == '#' ? i : i % RL_MAX_BUILDS);
                else
                    g_string_append_c(out, *at);
            }
        }
        g_string_append(out, part % 2 == 0 ? parts[part] : "");
    }
    return g_string_free(out, FALSE);
}

static void test_values_short_of_memory(void)
{
    if (!IS_CAPPED) {
        g_test_skip("memory is not capped under a sanitizer");
        return;
    }
    g_autofree char *head = expand("| Name | Module | Time (s) |\n|«b#|»\n", RL_MAX_BUILDS);
    g_autofree char *row = expand("|f|m|«1|»\n", RL_MAX_BUILDS);
    g_autoptr(GString) text = g_string_new(head);
    for (gsize size = 0; size <= MEMORY_CAP; size += RL_MAX_BUILDS * sizeof(double))
        g_string_append(text, row);
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "t.txt", text->str);
    assert_limited(folder, "t.txt", "not enough memory");
}

/* @files has names and texts in turn. */
static void assert_count_limited(const char *const *files, guint count, const char *cause)
{
    for (; *files; files += 2) {
        g_autoptr(RlTestFolder) folder = rl_run_folder_new();
        g_autofree char *text = expand(files[1], count);
        rl_test_folder_write(folder, files[0], text);
        assert_limited(folder, files[0], cause);
    }
}

/* clang-format off */
static void test_names(void)
{
    static const char *const files[] = {
        "t.txt", PIPES "| «x» | m | 1 |\n",
        "t.csv", "function,a,b\nf,1,1\n«x»,1,2\n",
        "t.json", JSON "{\"name\": \"«x»\", \"values\": [1]}]}",
        TABLE, "module;function_name;time_s;\nm;«x»;1;\n",
        "t.html", PAGE "<th>a</th></tr><tr><td>«x»</td><td>m</td><td>1</td>" PAGE_END,
        "perf.txt", PERF "   100.00%  m              [.] «x»\n",
        "t.folded", "a;b 1\na;c 1\na;«x» 1\n",
        "t.runlens", REPORT BUILD "], \"symbols\": [\"«x»\"], \"modules\": {\"texts\": [], "
            "\"cells\": \"\"}, \"categories\": {\"texts\": [], \"cells\": \"\"}}]}",
        NULL};
    assert_count_limited(files, RL_MAX_NAME_BYTES + 1, "65537 bytes; the limit is 65536");
}

static void test_builds(void)
{
    static const char *const files[] = {
        "t.txt", "| Name | Module | Time (s) |\n|---|\n|« b# |»\n|---|\n| f | m |« 1 |»\n",
        "t.csv", "function«,b#»\nf«,1»\n",
        "long.csv", "build,function,time\n«b#,f,1\n»",
        "t.html", PAGE "«<th>b#</th>»</tr><tr><td>f</td><td>m</td>«<td>1</td>»" PAGE_END,
        "t.runlens", REPORT "«{\"name\": \"b#\", \"origin\": \"/r\"},»" BUILD "]}]}",
        NULL};
    assert_count_limited(files, RL_MAX_BUILDS + 1, "the limit is 1024");
}

static void test_json(void)
{
    static const char *const deep[] = {
        "t.json", JSON "«[»", "t.runlens", REVIEW "«[»", "c.json", "«[»", NULL};
    static const char *const wide[] = {
        "t.json", JSON "«0,»", "t.runlens", REVIEW "«0,»", "c.json", "[«0,»", NULL};
    assert_count_limited(deep, 100000, "level 65; the limit is 64");
    assert_count_limited(wide, RL_MAX_JSON_VALUES, "2000001; the limit is 2000000");
}
/* clang-format on */

static void test_cells(void)
{
    assert_count_limited((const char *[]){"t.csv", "build,function,time\n«b^,f#,1\n»", NULL}, 50000,
                         "symbols × builds reaches 51200000; the limit is 50000000");
}

static void test_metrics(void)
{
    const char *files[] = {"t.csv", "build,function,metric,value\n«b^,f#,m#,1\n»", NULL};
    assert_count_limited(files, 5000, "found 5000 metrics; the limit is 4096");
    assert_count_limited(
        (const char *[]){"t.txt",
                         "| Name | Module | Time (s) |« m# |»\n|---|\n| a |« a |»\n|---|\n", NULL},
        5000, "found 5001 metrics; the limit is 4096");
    assert_count_limited(files, 1000, "reaches 1000000000; the limit is 400000000");
    assert_count_limited((const char *[]){"t.csv", "function,module«,c#»\nf,m«,1»\n", NULL}, 20000,
                         "found 20002 columns; the limit is 16384");
}

static void test_runs_side_by_side(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i <= RL_MAX_BUILDS; i++) {
        g_autofree char *name = g_strdup_printf("runs/b%u.folded", i);
        g_autofree char *line = g_strdup_printf("«main;f%u_# 1\n»", i);
        g_autofree char *text = expand(line, 50);
        if (i == RL_MAX_BUILDS)
            assert_limited(folder, "runs", "reaches 52428800; the limit is 50000000");
        rl_test_folder_write(folder, name, text);
    }
    assert_limited(folder, "runs", "found 1025 builds; the limit is 1024");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/limits/file-sizes", test_file_sizes);
    g_test_add_func("/cli/limits/short-of-memory", test_short_of_memory);
    g_test_add_func("/cli/limits/values-short-of-memory", test_values_short_of_memory);
    g_test_add_func("/cli/limits/names", test_names);
    g_test_add_func("/cli/limits/builds", test_builds);
    g_test_add_func("/cli/limits/json", test_json);
    g_test_add_func("/cli/limits/cells", test_cells);
    g_test_add_func("/cli/limits/metrics", test_metrics);
    g_test_add_func("/cli/limits/runs-side-by-side", test_runs_side_by_side);
    return g_test_run();
}
