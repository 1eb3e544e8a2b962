#include "support/rl-test-html.h"
#include "support/rl-test-results.h"

#include <math.h>

#define TREE_TITLE "OV - app - Functions and Loops"
#define TREE_NAME "fcts_and_loops.html"
#define THREE_RUNS                                                                                 \
    "Time w.r.t. Wall Time a (s)|Time w.r.t. Wall Time b (s)|Time w.r.t. Wall Time c (s)|"         \
    "Nb Threads a|Nb Threads b|Nb Threads c"
#define OLD_TITLES "Coverage (%)|Time (s)|Nb Threads|Deviation (coverage)"
#define TIMES(rows) "<table id='_tab_global_metrics'>" rows "</table>"
#define FACTS(rows) "<table id='_OV_exp_summary'>" rows "</table>"
#define RUNS_ROW "<tr><th colspan='2'>Metric<th>r0<th>r1<th>r2"

/* One function with a loop. Cells are separated by "|". */
static const char *write_tree(RlTestFolder *folder, const char *name, const char *titles,
                              const char *values)
{
    g_autoptr(GString) body = g_string_new(NULL);
    g_string_printf(body,
                    "<table id='_table_mods'><tr><td>app</td></tr></table><table><tr>"
                    "<th><span></span>Name</th><th>Module</th><th>%s</th></tr>",
                    titles);
    g_string_replace(body, "|", "</th><th>", 0);
    g_string_append_printf(body,
                           "<tr id='_tr_4_1'><td><span>&#x25BA;</span>operator+"
                           "<span class='span_expand'>&#43;</span>|app|%s</td></tr>"
                           "<tr id='_tr_4_1_1'><td>Loop 3|app|%s</td></tr></table>",
                           values, values);
    g_string_replace(body, "|", "</td><td>", 0);
    return rl_test_html_write(folder, name, TREE_TITLE, body->str);
}

static void test_versions(void)
{
    static const char *const versions[][2] = {
        {"Coverage run_0 (%)|Max Time Over Threads run_0 (s)|Time w.r.t. Wall Time run_0 (s)|"
         "Nb Threads run_0|Categories run_0|Compilation Options",
         "80|5|4|2|System (%): 10.00 <br/> OMP (%): 90.00|GNU C17"},
        {"Exclusive Coverage r (%)|Inclusive Coverage r (%)|Max Exclusive Time Over Threads r (s)|"
         "Max Inclusive Time Over Threads r (s)|Exclusive Time w.r.t. Wall Time r (s)|"
         "Inclusive Time w.r.t. Wall Time r (s)|Nb Threads r|Categories r",
         "1|80|1|5|1|4|2|OMP (%): 100.00"},
        {"Max Thread Time / Walltime /a b (s) (%)|Coverage /a b (s) (%)|"
         "Coverage Excluding Loops /a b (s) (%)|Max Inclusive Time Over Threads /a b (s) (s)|"
         "Inclusive Time w.r.t. Wall Time /a b (s) (s)|Nb Threads /a b (s)|Categories /a b (s)",
         "1|80|1|5|4|2|OMP (%): 100.00"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(versions); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        write_tree(folder, TREE_NAME, versions[i][0], versions[i][1]);
        g_assert_cmpint(rl_test_html_classify(folder->path), ==, RL_HTML_SINGLE_RUN);
        g_autoptr(RlReport) report = rl_test_html_read(folder->path);
        rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME), "operator+@app: 4.00\n");
        rl_assert_text(rl_test_html_list(report, RL_METRIC_COVERAGE), "operator+@app: 80.00\n");
        rl_assert_text(rl_test_html_list(report, RL_METRIC_MAX_THREAD_TIME),
                       "operator+@app: 5.00\n");
        g_assert_cmpint(rl_report_get_symbols(report)->stated_category, ==, RL_CATEGORY_OPENMP);
        g_assert_cmpstr(rl_build_get_name(rl_report_get_build(report, 0)), ==, "input");
        g_assert_cmpstr(rl_report_get_format(report), ==, "maqao-html");
    }
}

static void test_mean_times(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_tree(folder, TREE_NAME, OLD_TITLES, "50|3|8|0");
    g_autoptr(RlReport) lone = rl_test_html_read(folder->path);
    rl_assert_text(rl_test_html_list(lone, RL_METRIC_TIME), "operator+@app: 3.00\n");
    g_assert_nonnull(strstr(rl_report_get_caveats(lone)[0], "mean over the threads"));

    rl_test_html_write(folder, "index.html", "ONEVIEW: report one - Global",
                       TIMES("<tr><td colspan='2'>Total Time (s)</td><td>10</td></tr>"));
    g_autoptr(RlReport) whole = rl_test_html_read(folder->path);
    rl_assert_text(rl_test_html_list(whole, RL_METRIC_MEAN_THREAD_TIME), "operator+@app: 3.00\n");
    rl_assert_text(rl_test_html_list(whole, RL_METRIC_TIME), "operator+@app: 5.00\n");
    g_assert_null(rl_report_get_caveats(whole)[0]);
}

static void test_several_runs(void)
{
    static const char *const titles[] = {
        THREE_RUNS "|(a) Efficiency",
        "Time w.r.t. Wall Time a (s)|Time w.r.t. Wall Time a (s)|Time w.r.t. Wall Time b a (s)|"
        "Nb Threads a|Nb Threads a|Nb Threads b a|Compilation Options"};
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        const char *page = write_tree(folder, "copy.htm", titles[i], "0.00|0.00|2.50|0|1|4|");
        g_assert_cmpint(rl_test_html_classify(page), ==, RL_HTML_STANDS_ALONE);
        g_autoptr(RlReport) report = rl_test_html_read(page);
        rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME), "operator+@app: NA 0.00 2.50\n");
    }
}

static void test_run_index(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_tree(folder, "renamed.html", OLD_TITLES, "50|3|8|0");
    const char *index = rl_test_html_write(
        folder, "start.html", "OV - app - Global",
        TIMES("<tr><td>Total Time (s)<td>9.5<td><tr><td>Profiled Time (s)<td>9<td>")
            FACTS("<tr><td><strong>Application</strong><td>./app"
                  "<tr><td>Number of processes observed<td>2<td>Number of threads observed<td>8"
                  "<tr><td>Model Name<td>NA<td>MAQAO version<td>2.13.2<tr><td>Compilation Options"
                  "<td><strong>app</strong>: GNU 9.4.0 -O2<br><strong>lib</strong>: x<td><td>"));
    g_autoptr(RlReport) report = rl_test_html_read(index);
    RlBuild *build = rl_report_get_build(report, 0);
    g_assert_cmpfloat(rl_build_get_wall_time(build), ==, 9.5);
    g_assert_cmpfloat(rl_build_get_profiled_time(build), ==, 9);
    const char *const facts[RL_N_FACTS] = {"GNU 9.4.0", "-O2", "./app", NULL,
                                           NULL,        "2",   "8",     "MAQAO 2.13.2"};
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        g_assert_cmpstr(rl_build_get_fact(build, fact), ==, facts[fact]);
}

static void test_version_in_heading(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_tree(folder, TREE_NAME, OLD_TITLES, "50|3|8|0");
    rl_test_html_write(folder, "index.html", "OV - app - Global",
                       "<h3>app - 2026-01-02 - MAQAO 2026.0.0</h3>" FACTS("<tr><td>Machine<td>n1"));
    g_autoptr(RlReport) report = rl_test_html_read(folder->path);
    g_assert_cmpstr(rl_build_get_fact(rl_report_get_build(report, 0), RL_FACT_PROFILER), ==,
                    "MAQAO 2026.0.0");
}

static RlReport *read_with_index(const char *body)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_tree(folder, TREE_NAME, THREE_RUNS, "1|1|1|1|1|1");
    if (body)
        rl_test_html_write(folder, "index.html", "OV - Compare Index", body);
    else
        rl_test_folder_write(folder, "index.html", "");
    return rl_test_html_read(folder->path);
}

static void test_same_as(void)
{
    static const char *const indexes[] = {
        FACTS(RUNS_ROW "<tr><th>Machine<td>n1<td><i>same as <b>r0</b></i><td>same as r0"
                       "<tr><th>Application<td>x<td>y<td>same as r1"),
        FACTS(RUNS_ROW "<tr><th>Machine<td>n1<td><i>same as r1</i><td>same as r1"
                       "<tr><th>Application<td>x<td>y<td>same as r2"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(indexes); i++) {
        g_autoptr(RlReport) report = read_with_index(indexes[i]);
        RlBuild *last = rl_report_get_build(report, 2);
        g_assert_cmpstr(rl_build_get_fact(last, RL_FACT_HOST), ==, "n1");
        g_assert_cmpstr(rl_build_get_fact(last, RL_FACT_PROGRAM), ==, "y");
    }
}

static void test_comparison_times(void)
{
    g_autoptr(RlReport) report =
        read_with_index("<ul><li><a href='detailed'>r0: a</a></li><li>r1: b</li></ul>" TIMES(
            RUNS_ROW "<tr><td colspan='5'><tbody><tr><td colspan='2'>Total Time (s)<td>1<td>NA<td>3"
                     "<tr><td rowspan='2'>x<td>Max (Thread Active Time) (s)<td>1<td>2<td>2.5"));
    g_assert_true(isnan(rl_build_get_wall_time(rl_report_get_build(report, 1))));
    g_assert_cmpfloat(rl_build_get_wall_time(rl_report_get_build(report, 2)), ==, 3);
    g_assert_cmpfloat(rl_build_get_profiled_time(rl_report_get_build(report, 2)), ==, 2.5);
}

static void test_unfit_index(void)
{
    static const char *const indexes[] = {
        NULL, "", TIMES("<tr><th>Metric<th>r0<th>r1<tr><td>Total Time (s)<td>1<td>2"),
        "<ul><li>r0: other</li></ul>" TIMES(RUNS_ROW "<tr><td>Total Time (s)<td>1<td>2<td>3")};
    for (guint i = 0; i < G_N_ELEMENTS(indexes); i++) {
        g_autoptr(RlReport) report = read_with_index(indexes[i]);
        g_assert_true(isnan(rl_build_get_wall_time(rl_report_get_build(report, 0))));
        g_assert_nonnull(strstr(rl_report_get_caveats(report)[0], "index.html is damaged"));
    }
}

static void test_pages_of_several_reports(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *page = write_tree(folder, "gcc.html", OLD_TITLES, "50|3|8|0");
    write_tree(folder, "icx.html", OLD_TITLES, "50|4|8|0");
    rl_test_html_write(folder, "index.html", "OV - app - Global",
                       TIMES("<tr><td>Total Time (s)<td>10"));
    g_assert_cmpint(rl_test_html_classify(folder->path), ==, RL_HTML_NONE);
    g_autoptr(RlReport) report = rl_test_html_read(page);
    rl_assert_text(rl_test_html_list(report, RL_METRIC_TIME), "operator+@app: 3.00\n");
    g_assert_true(isnan(rl_build_get_wall_time(rl_report_get_build(report, 0))));
}

static void test_nothing_to_read(void)
{
    static const struct {
        const char *name, *title;
        RlHtmlKind kind;
        const char *message;
    } cases[] = {
        {"functions.html", "OV - Stability Functions", RL_HTML_STANDS_ALONE, "*stability report*"},
        {"index.html", "OV - Compare Index", RL_HTML_STANDS_ALONE, "*lacks its page of functions*"},
        {"functions.html", "A manual", RL_HTML_NONE, "*not the pages of one MAQAO report"},
        {TREE_NAME, TREE_TITLE, RL_HTML_SINGLE_RUN, "*the page has no table of functions"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        const char *page = rl_test_html_write(folder, cases[i].name, cases[i].title, "");
        g_assert_cmpint(rl_test_html_classify(folder->path), ==, cases[i].kind);
        g_assert_cmpint(rl_test_html_classify(page), ==, cases[i].kind);
        rl_test_html_assert_refused(folder->path, cases[i].message);
    }
}

static void test_empty_page(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_html_write(folder, "index.html", "OV - Compare Index", "");
    rl_test_folder_write(folder, "functions.html", "");
    rl_test_html_assert_refused(folder->path, "*functions.html: the page is cut short*");
}

/* Early versions give every page one title. */
static void test_one_title(void)
{
    static const char *const names[] = {"run/fcts.html", "run/help.html", "run/topology.html"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        rl_test_folder_write(folder, names[i], "<html><title>ONEVIEW: report one</title></html>");
    rl_assert_loads(folder, "run", " !");

    rl_test_folder_write(
        folder, "run/" TREE_NAME,
        "<html><title>ONEVIEW: report one</title><table><tr><th>Name<th>Module<th>Time (s)"
        "<th>Nb Threads<tr id='_tr_3_1'><td>relax<td>app<td>6.0<td>1</table></html>");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "run");
    rl_assert_text(rl_test_describe(collection), "run(run)");
    g_assert_cmpfloat(rl_report_get_derived_time(rl_collection_get_report(collection, 0), 0), ==,
                      6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/html-runs/versions", test_versions);
    g_test_add_func("/html-runs/mean-times", test_mean_times);
    g_test_add_func("/html-runs/several-runs", test_several_runs);
    g_test_add_func("/html-runs/run-index", test_run_index);
    g_test_add_func("/html-runs/version-in-heading", test_version_in_heading);
    g_test_add_func("/html-runs/same-as", test_same_as);
    g_test_add_func("/html-runs/comparison-times", test_comparison_times);
    g_test_add_func("/html-runs/unfit-index", test_unfit_index);
    g_test_add_func("/html-runs/pages-of-several-reports", test_pages_of_several_reports);
    g_test_add_func("/html-runs/nothing-to-read", test_nothing_to_read);
    g_test_add_func("/html-runs/empty-page", test_empty_page);
    g_test_add_func("/html-runs/one-title", test_one_title);
    return g_test_run();
}
