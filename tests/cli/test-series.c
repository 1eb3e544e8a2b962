#include "rl-test-cli.h"
#include "support/rl-test-series.h"

static void assert_prints(RlTestFolder *folder, const char *arguments, const char *part)
{
    g_autofree char *output = rl_run_output(folder, arguments);
    rl_assert_holds(output, part);
}

static void test_scaling(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_sweeps(folder);
    assert_prints(folder, "scaling sweeps --format csv --builds clang",
                  "name,threads,processes,total,speedup,efficiency\nclang,1,,14.5,1,1\n");
    assert_prints(folder, "scaling sweeps --format json",
                  "\"threads\": 8, \"processes\": null, \"total\": 4, \"speedup\": 3.625, "
                  "\"efficiency\": 0.453125");
    assert_prints(folder, "scaling sweeps --format markdown", "| gcc | 8 | 3.00 s | 5.67× | 71% |");
    assert_prints(folder, "summary sweeps --where threads=8", "gcc is 1.33× faster than clang");
    assert_prints(folder, "table sweeps --compare-by threads --where build=gcc --format csv",
                  "1 thread,2 threads,4 threads,8 threads");
    g_free(rl_run_output(folder, "chart sweeps -o lead.svg"));
    g_autofree char *chart = rl_run_read_file(folder, "lead.svg");
    rl_assert_holds(chart, "gcc scales best");

    rl_assert_refused(folder, "history sweeps", "No build has runs on two dates");
    g_autoptr(RlRun) pieces = rl_run(folder, "summary sweeps");
    rl_assert_holds(pieces->err, "“runlens-cli scaling” shows these reports together");
    rl_assert_refused(folder, "scaling sweeps --where threads=3", "there are 1, 2, 4 and 8");
    rl_assert_refused(folder, "scaling sweeps --where cores", "is not DIMENSION=VALUE");
    rl_assert_refused(folder, "scaling sweeps --layout '{cores}'", "“{cores}” means nothing");
    rl_assert_refused(folder, "table sweeps --compare-by size", "“size” is not one of: build");
}

static void test_history_and_check(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_nights(folder);
    assert_prints(folder, "history nights --format json",
                  "\"date\": \"2026-03-12\", \"slowdown\": 10,");
    assert_prints(folder, "history nights --format json", "\"name\": \"setup\", \"seconds\": 1}");
    assert_prints(folder, "history nights --format tsv", "clang\t2026-03-05\t11.02\t\t1\n");
    /* The level is the new one, although most of the earlier nights are faster. */
    assert_prints(folder, "check nights --recent 20 --max-slowdown 3", "Passed");

    rl_test_write_timed(folder, "nights/2026-03-21/gcc", 9, 3);
    g_autoptr(RlRun) run = rl_run(folder, "check nights --recent 7 --max-slowdown 3");
    g_assert_cmpint(run->status, ==, 1);
    rl_assert_holds(run->out, "kernel");
    rl_assert_holds(run->err, "clang: it has no run on 2026-03-21");
}

static void test_caveats_are_counted(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint day = 1; day <= 5; day++) {
        g_autofree char *name = g_strdup_printf("nights/2026-03-0%u.csv", day);
        rl_test_folder_write(folder, name, "Function,gcc\nsolve,9\n");
    }
    g_autoptr(RlRun) run = rl_run(folder, "slides nights -o deck.runlens");
    rl_assert_holds(run->err, "read as seconds.\nrunlens-cli: the same goes for 2 more reports");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/series/scaling", test_scaling);
    g_test_add_func("/cli/series/history-and-check", test_history_and_check);
    g_test_add_func("/cli/series/caveats-are-counted", test_caveats_are_counted);
    return g_test_run();
}
