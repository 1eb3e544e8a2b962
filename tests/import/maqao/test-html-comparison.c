#include "base/rl-limits.h"
#include "support/rl-test-html.h"

#include <math.h>
#include <unistd.h>

#define TITLE "OV - Compare Functions"

#define FLAT(time_title, rows)                                                                     \
    "<table id=\"compared_functions_table\"><tr><th rowspan='2'><span></span>Name</th>"            \
    "<th rowspan='2'>Module</th><th colspan='0'>Coverage (%)</th><th colspan='0'>" time_title      \
    "</th></tr>\n<tr><th>/é/gcc/</th><th>/é/icx/</th><th data-metric='nth'>/é/gcc/</th>"        \
    "<th>/é/icx/</th></tr>\n" rows "</table>"
#define ROW(name, a, b)                                                                            \
    "<tr class='tr_data'><td>" name "</td><td>binary</td><td>50</td><td>50</td><td>" a             \
    "</td><td>" b "</td></tr>\n"
#define TIP(id, text) "<span title='' tooltip_id='" id "'>" text "</span>"
#define PLAIN FLAT("Time (s)", ROW("solve", "2", "1.5"))

#define GROUP(rows)                                                                                \
    "<table id='fct_cmp_table'><tr><td colspan='3'>Run /é/gcc/</td><td colspan='3'>Run /é/icx/"  \
    "</td></tr><tr><td><button>Show</button></td><td colspan='2'><ul><li>/s/a.c: 3-9</li>"         \
    "<li>/s/a.h: 1-1</li></ul></td><td><button>Show</button></td><td colspan='2'><ul>"             \
    "<li>/s/a.c: 4-9</li></ul></td></tr><tr>" GROUP_TITLES GROUP_TITLES "</tr>" rows "</table>"
#define GROUP_TITLES                                                                               \
    "<th>ASM Fct ID</th><th>Coverage (%)</th><th>Inc Time w.r.t. Wall Time (s)</th>"
#define ENTRY(tip, time) "<td>" TIP(tip, "7") "</td><td>50.00</td><td>" time "</td>"
#define GAP "<td colspan='3'>"
#define GROUPS                                                                                     \
    GROUP("<tr>" ENTRY("0", "2.00") ENTRY("0", "1.50") "</tr><tr>" GAP ENTRY(                      \
        "1", "4.00") "</tr><tr>" ENTRY("0", "3.00") GAP "</tr>")
#define GROUP_NAMES "<script>var tooltips_texts = ['f<T&>',\n'g'];\n</script>"

static RlReport *read_body(const char *body)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_html_write(folder, "functions.html", TITLE, body);
    g_assert_cmpint(rl_test_html_classify(folder->path), ==, RL_HTML_STANDS_ALONE);
    return rl_test_html_read(folder->path);
}

static void test_flat_table(void)
{
    g_autoptr(RlReport) report =
        read_body("<table><tr><td>binary</td><td>99</td></tr></table>" FLAT(
            "Inclusive Time w.r.t. Wall Time(s)",
            ROW("f&lt;int&gt;(a&amp;)", "11.8", "NA") ROW("operator+", "0", "0.25")));
    rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME),
                   "f<int>(a&)@binary: 11.80 NA\noperator+@binary: 0.00 0.25\n");
    g_assert_cmpstr(rl_build_get_full_name(rl_report_get_build(report, 1)), ==, "/é/icx/");
    g_assert_cmpstr(rl_report_get_format(report), ==, "maqao-comparison");
    g_assert_null(rl_report_get_caveats(report)[0]);
    g_assert_true(isnan(rl_build_get_wall_time(rl_report_get_build(report, 0))));
}

static void test_cut_names(void)
{
    /* clang-format off */
    g_autoptr(RlReport) report = read_body(
        FLAT("Time (s)",
             ROW(TIP("1", "long_name&lt;int&am..."), "1", "1")
             ROW(TIP("2", "long_name&lt;int&am..."), "2", "2")
             ROW(TIP("0", "other_long_name..."), "3", "3")
             ROW(TIP("9", "other_long_name..."), "4", "4"))
        "<script>var tooltips_texts = ['It's <b>help</b>, 'quoted', </td>',\r\n"
        "'long_name&lt;int&amp;, \\'a\\'&gt;',\r\n'long_name&lt;int&amp;, 'b'&gt;'];\r\n</script>");
    /* clang-format on */
    rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME),
                   "long_name<int&, 'a'>@binary: 1.00 1.00\n"
                   "long_name<int&, 'b'>@binary: 2.00 2.00\n"
                   "other_long_name...@binary: 3.00 3.00\n"
                   "other_long_name...@binary: 4.00 4.00\n");
}

static void test_sources(void)
{
    g_autoptr(RlReport) report = read_body(
        GROUPS FLAT("Time (s)", ROW("f&lt;T&amp;&gt;", "9", "NA") ROW("f&lt;T&amp;&gt;", "2", "1.5")
                                    ROW("g", "NA", "4")) GROUP_NAMES);
    g_assert_cmpuint(rl_report_get_n_symbols(report), ==, 3);
    g_assert_null(rl_report_get_source(report, 0, 0));
    g_assert_cmpstr(rl_report_get_source(report, 1, 0), ==, "/s/a.c:3-9,/s/a.h:1-1");
    g_assert_cmpstr(rl_report_get_source(report, 1, 1), ==, "/s/a.c:4-9");
    g_assert_null(rl_report_get_source(report, 2, 0));
    g_assert_cmpstr(rl_report_get_source(report, 2, 1), ==, "/s/a.c:4-9");
    g_assert_null(rl_report_get_caveats(report)[0]);
}

static void test_groups_alone(void)
{
    g_autoptr(RlReport) report = read_body(GROUPS GROUP_NAMES);
    rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME),
                   "f<T&>@: 2.00 1.50\ng@: NA 4.00\nf<T&>@: 3.00 NA\n");
    g_assert_cmpstr(rl_build_get_full_name(rl_report_get_build(report, 0)), ==, "/é/gcc/");
    g_assert_nonnull(strstr(rl_report_get_caveats(report)[0], "only source groups"));
}

static void test_damaged_group(void)
{
    g_autoptr(RlReport) report = read_body(GROUP("<tr><td>7</td></tr>") PLAIN);
    g_assert_nonnull(strstr(rl_report_get_caveats(report)[0], "source lines are missing"));
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {FLAT("Time (s)", ROW("f", "1", "fast")), "*functions.html:5: “fast” is not a number"},
        {FLAT("Time (s)", "<tr><td>f</td></tr>"), "*:5: expected 6 cells but found 1"},
        {FLAT("Time (s)", ""), "*functions.html: no functions are listed"},
        {"<table id='compared_functions_table'></table>", "*lacks its rows of titles"},
        {GROUPS, "*the script that names the functions is missing*"},
        {"", "*no functions are listed"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        rl_test_html_write(folder, "functions.html", TITLE, cases[i][0]);
        rl_test_html_assert_refused(folder->path, cases[i][1]);
    }
}

static void test_cut_anywhere(void)
{
    const char page[] = "<html><title>" TITLE "</title>" PLAIN "</html>";
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (gsize length = strlen("<html><title>" TITLE); length < strlen(page); length += 7) {
        g_autofree char *start = g_strndup(page, length);
        rl_test_folder_write(folder, "functions.html", start);
        rl_test_html_assert_refused(folder->path, "*functions.html*");
    }
    rl_test_folder_write(folder, "functions.html", "<html><title>" TITLE "</title>" PLAIN);
    rl_test_html_assert_refused(folder->path, "*functions.html: the page is cut short*");
}

static void test_entities_stay_text(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autofree char *page = g_strconcat(
        "<!DOCTYPE html [<!ENTITY secret SYSTEM 'file://",
        rl_test_folder_write(folder, "secret.txt", "leaked"), "'>]><html><title>" TITLE "</title>",
        FLAT("Time (s)", ROW("&secret;", "1", "1")) "</html>", NULL);
    g_autoptr(RlReport) report = rl_test_html_read(rl_test_folder_write(folder, "a.html", page));
    g_assert_cmpstr(rl_report_get_symbols(report)->name, ==, "&secret;");
}

static void test_limit(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_html_write(folder, "functions.html", TITLE, PLAIN);
    g_assert_cmpint(truncate(path, RL_MAX_HTML_BYTES + 1), ==, 0);
    rl_test_html_assert_refused(folder->path, "*functions.html: *the limit is 256*");
}

static void test_cancel(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    const char *page = rl_test_html_write(folder, "a.html", TITLE, PLAIN);
    g_cancellable_cancel(cancellable);
    g_assert_null(rl_test_read_with(&rl_html_report_reader, page, "a", cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer list_times(gpointer path)
{
    g_autoptr(RlReport) report = rl_test_html_read(path);
    return rl_test_html_list(report, RL_METRIC_TIME);
}

static void test_threads(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_html_write(folder, "functions.html", TITLE, PLAIN);
    GThread *threads[8];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("reader", list_times, folder->path);
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        rl_assert_text(g_thread_join(threads[i]), "solve@binary: 2.00 1.50\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* First, so that the threads race to start libxml2. */
    g_test_add_func("/html-comparison/threads", test_threads);
    g_test_add_func("/html-comparison/flat-table", test_flat_table);
    g_test_add_func("/html-comparison/cut-names", test_cut_names);
    g_test_add_func("/html-comparison/sources", test_sources);
    g_test_add_func("/html-comparison/groups-alone", test_groups_alone);
    g_test_add_func("/html-comparison/damaged-group", test_damaged_group);
    g_test_add_func("/html-comparison/refusals", test_refusals);
    g_test_add_func("/html-comparison/cut-anywhere", test_cut_anywhere);
    g_test_add_func("/html-comparison/entities-stay-text", test_entities_stay_text);
    g_test_add_func("/html-comparison/limit", test_limit);
    g_test_add_func("/html-comparison/cancel", test_cancel);
    return g_test_run();
}
