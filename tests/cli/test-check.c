#include "rl-test-cli.h"

static void assert_check(const RlTestFolder *folder, const char *options, int status,
                         const char *out, const char *err)
{
    g_autofree char *arguments = g_strconcat("check ", options, NULL);
    g_autoptr(RlRun) run = rl_run(folder, arguments);
    g_assert_cmpint(run->status, ==, status);
    rl_assert_holds(run->out, out);
    if (err)
        rl_assert_holds(run->err, err);
    else
        g_assert_cmpstr(run->err, ==, "");
}

static void test_samples(void)
{
    assert_check(NULL, ". --max-slowdown 5", 1,
                 "haccmk: gcc_1 loses time to orig_default in Step10_orig (1.36 s).",
                 "needs wall times");
    assert_check(NULL, ". --max-slowdown 6", 0, "Passed: no build is more than 6.00% slower",
                 "amg: ");
    assert_check(NULL, ". --max-slowdown 5 --report amg", 0,
                 "1. amg: Caution: The totals leave out", "amg: ");
    /* Inside the tie band. */
    assert_check(NULL, "comd.txt --max-slowdown 2", 1, "in the OpenMP runtime (0.76 s)", NULL);
}

static void test_limit(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    assert_check(folder, "ok.txt --baseline gcc --max-slowdown 60", 0, "+60.00%  passed", NULL);
    assert_check(folder, "ok.txt --baseline gcc --max-slowdown 59.99 --format json", 1,
                 "\"build\": \"orig\", \"baseline\": \"gcc\", \"status\": \"failed\", \"total\": "
                 "4, \"baseline_total\": 2.5, \"unit\": \"s\", \"p_value\": null, "
                 "\"slowdown\": 60, \"losses\": [{\"name\": \"solve\", \"category\": "
                 "\"application\", \"seconds\": 1.5}]",
                 NULL);
}

static void test_never_passes_unchecked(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "empty.txt",
                         "| Name | Module | Time |\n| a | b |\n| f | binary | 5 | NA |\n");
    assert_check(folder, "empty.txt --max-slowdown 5", 2, "not checked",
                 "b has no measurable time");
    assert_check(folder, "ok.txt --builds gcc --max-slowdown 5", 2, "Incomplete",
                 "nothing to compare");
    assert_check(folder, "ok.txt --baseline icx --max-slowdown 5 --format json", 2,
                 "\"status\": \"unchecked\"\n", "icx");
    assert_check(folder, "ok.txt bad.txt --max-slowdown 5", 2, "Incomplete", "bad.txt:5");
    assert_check(folder, "ok.txt bad.txt --baseline gcc --max-slowdown 5", 1, "Failed",
                 "bad.txt:5");
}

static void test_inlining(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "inlined.txt",
                         "| Name | Module | Time |\n| a | b | c |\n"
                         "| caller | binary | 5 | 10 | 10 |\n"
                         "| callee | binary | 5 | NA | NA |\n"
                         "| other | binary | 1 | 1 | 3 |\n"
                         "| pow | libm.so.6 | 1 | 3 | 1 |\n");
    assert_check(folder, "inlined.txt --max-slowdown 5", 1,
                 "b loses time to a in the math library (2.00 s).", NULL);
    assert_check(folder, "inlined.txt --max-slowdown 5", 1,
                 "only one of c and a has callee (5.00 s).", NULL);
}

static void test_row_limit(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "traded.txt",
                         "| Name | Module | Time |\n| a | b |\n"
                         "| f | binary | 6 | 4 |\n| g | binary | 4 | 6 |\n");
    assert_check(folder, "traded.txt --max-slowdown 1 --max-row-slowdown 20", 0, "Passed", NULL);
    assert_check(folder, "traded.txt --max-slowdown 1 --max-row-slowdown 19", 1,
                 "b loses 20.00% of the total of a in g", NULL);
    assert_check(folder, "traded.txt --max-row-slowdown 19", 1,
                 "Failed: a row loses more than 19.00%", NULL);
}

/* Inlining moves 5 s into the caller, which must not hide its loss of 0.6 s behind one of 0.1 s. */
static void test_order_of_losses(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "moved.txt",
                         "| Name | Module | Time |\n| a | b |\n| caller | binary | 1 | 6.6 |\n"
                         "| callee | binary | 5 | NA |\n| pow | libm.so.6 | 1 | 1.1 |\n");
    assert_check(folder, "moved.txt --max-slowdown 5", 1,
                 "in the application (0.60 s) and the math library (0.10 s).", NULL);
}

static void test_waiting(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    static const char *const runs[][2] = {{"runs/a.txt", "2000"}, {"runs/b.txt", "8000"}};
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *text = g_strdup_printf(
            "# sample duration : %s.000 ms\n# Samples: 2K of event 'cpu-clock'\n"
            "# Event count (approx.): 2000000000\n# Overhead  Shared Object  Symbol\n"
            "# ........  .............  ......\n   100.00%%  app            [.] f\n",
            runs[i][1]);
        rl_test_folder_write(folder, runs[i][0], text);
    }
    assert_check(folder, "runs --max-slowdown 5", 1,
                 "b loses 6.00 s to a in waiting that no sample shows.", "durations");
    assert_check(folder, "runs --max-slowdown 5 --format json", 1,
                 "\"duration\": 8, \"baseline_duration\": 2, \"duration_slowdown\": 300, "
                 "\"losses_unit\": \"s\", \"unsampled\": 6, \"cautions\": [\"The verdict follows",
                 "durations");
}

static void test_junit(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(
        folder, "marked.txt",
        "| Name | Module | Time |\n| a | b&\"c | d |\n| f<int> | binary | 4 | 6 | 4 |\n");
    g_autoptr(RlRun) run =
        rl_run(folder, "check marked.txt bad.txt --max-slowdown 5 --format junit");
    g_assert_cmpint(run->status, ==, 1);
    rl_assert_holds(run->out, "tests=\"3\" failures=\"1\" errors=\"1\"");
    rl_assert_holds(run->out, "name=\"b&amp;&quot;c\">\n      <failure type=\"slowdown\" "
                              "message=\"+50.00% against a\">");
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, run->out, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
}

static void test_usage(void)
{
    rl_assert_refused(NULL, "check amg.txt", "--max-slowdown");
    rl_assert_refused(NULL, "check amg.txt --max-slowdown -1", "--max-slowdown");
    rl_assert_refused(NULL, "check amg.txt --max-slowdown 1 --tie 3", "--tie");
    rl_assert_refused(NULL, "check amg.txt --max-slowdown 1 --format csv", "--format");
    rl_assert_refused(NULL, "check amg.txt --max-slowdown 1 --report other", "--report");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/check/samples", test_samples);
    g_test_add_func("/cli/check/limit", test_limit);
    g_test_add_func("/cli/check/never-passes-unchecked", test_never_passes_unchecked);
    g_test_add_func("/cli/check/inlining", test_inlining);
    g_test_add_func("/cli/check/row-limit", test_row_limit);
    g_test_add_func("/cli/check/order-of-losses", test_order_of_losses);
    g_test_add_func("/cli/check/waiting", test_waiting);
    g_test_add_func("/cli/check/junit", test_junit);
    g_test_add_func("/cli/check/usage", test_usage);
    return g_test_run();
}
