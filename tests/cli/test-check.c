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
                 "haccmk: gcc_1 loses time to orig_default in Step10_orig (1.42 s).", NULL);
    assert_check(NULL, ". --max-slowdown 6", 0, "Passed: no build is more than 6.00% slower", NULL);
    assert_check(NULL, ". --max-slowdown 5 --report amg", 0, "Passed", NULL);
    /* Inside the tie band. */
    assert_check(NULL, "comd.txt --max-slowdown 2", 1, "in the OpenMP runtime (1.27 s)", NULL);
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
    g_test_add_func("/cli/check/usage", test_usage);
    return g_test_run();
}
