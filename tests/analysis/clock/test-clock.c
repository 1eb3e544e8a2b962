#include "analysis/clock/rl-clock.h"
#include "analysis/clock/rl-metrics.h"
#include "analysis/rows/rl-threading.h"
#include "model/rl-report-builder.h"
#include "support/rl-test.h"

typedef struct {
    const char *name;
    RlThreadFigures figures;
} Line;

/* One run. A NAN leaves out the figure, and with it any column that holds nothing else. */
#define RUN(unit, length, ...)                                                                     \
    make_run(unit, length, (const Line[]){__VA_ARGS__}, G_N_ELEMENTS(((const Line[]){__VA_ARGS__})))

static RlReport *make_run(const char *unit, double length, const Line *lines, guint n_lines)
{
    static const RlKnownMetric metrics[] = {RL_METRIC_TIME, RL_METRIC_COVERAGE, RL_METRIC_THREADS,
                                            RL_METRIC_MAX_THREAD_TIME, RL_METRIC_MEAN_THREAD_TIME};
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("run", "/run", "made", NULL);
    g_assert_true(rl_report_builder_set_builds(builder, (const char *[]){"run", NULL}, NULL));
    rl_report_builder_set_unit(builder, unit);
    for (guint i = 0; i < G_N_ELEMENTS(metrics); i++)
        rl_report_builder_add_column(builder, rl_metric_get(metrics[i]));
    for (guint line = 0; line < n_lines; line++) {
        const RlThreadFigures *f = &lines[line].figures;
        const double values[] = {f->time, f->coverage, f->threads, f->slowest, f->mean};
        const char *module = g_str_has_prefix(lines[line].name, "gomp") ? "libgomp.so.1" : "app";
        rl_report_builder_add_symbol(builder,
                                     &(RlSymbol){lines[line].name, module, RL_CATEGORY_NONE}, NULL);
        for (guint i = 0; i < G_N_ELEMENTS(metrics); i++)
            *rl_report_builder_get_cells(builder, i, line) = values[i];
    }
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
    (g_str_equal(unit, RL_UNIT_SECONDS) ? rl_build_set_profiled_time
                                        : rl_build_set_wall_time)(build, length);
    return rl_report_builder_finish(builder, NULL);
}

static void assert_clock(RlReport *owned, RlClockQuality quality, const char *expected)
{
    g_autoptr(RlReport) report = owned;
    const RlClock *clock = rl_clock_get(report);
    g_assert_cmpint(clock->quality, ==, quality);
    rl_assert_text(rl_test_format_values(rl_clock_get_elapsed(report)->values,
                                         rl_report_get_n_symbols(report)),
                   expected);
}

/* 4 threads: 6 s side by side and 4 s on one. The time column spreads the 4 s over both. */
static void test_serial_code(void)
{
    assert_clock(RUN("s", 10, {"f", {8.571, NAN, 4, 6.1, 6}}, {"g", {1.429, NAN, 1, 4, 4}}),
                 RL_CLOCK_MEASURED, "6.00 4.00");
    assert_clock(RUN("s", 10, {"f", {8.571, NAN, 4, 6, NAN}}, {"g", {1.429, NAN, 1, 4, NAN}}),
                 RL_CLOCK_ESTIMATED, "6.00 4.00");
    assert_clock(RUN("CPU s", 10, {"f", {24, NAN, 4, 6, 6}}, {"g", {4, NAN, 1, 4, 4}}),
                 RL_CLOCK_MEASURED, "6.00 4.00");
}

static void test_waiting_counts_once(void)
{
    assert_clock(RUN("CPU s", 11, {"f", {24, NAN, 4, 6, 6}}, {"g", {4, NAN, 1, 4, 4}},
                     {"gomp_wait", {16, NAN, 4, 5, 4}}),
                 RL_CLOCK_MEASURED, "6.00 4.00 1.00");
    /* The workers slept during g, so their spinning was for something else. */
    assert_clock(RUN("CPU s", 11, {"f", {24, NAN, 4, 6, 6}}, {"g", {4, NAN, 1, 4, 4}},
                     {"gomp_wait", {4, NAN, 4, 1, 1}}),
                 RL_CLOCK_MEASURED, "6.00 4.00 1.00");
}

static void test_slowest_thread_needs_waiters(void)
{
    assert_clock(RUN("CPU s", 9, {"f", {10, NAN, 2, 9, 5}}), RL_CLOCK_MEASURED, "9.00");
    /* Each thread makes up in one function what it saves in the other. */
    assert_clock(RUN("CPU s", 10, {"f", {10, NAN, 2, 9, 5}}, {"g", {10, NAN, 2, 9, 5}}),
                 RL_CLOCK_MEASURED, "5.00 5.00");
    assert_clock(RUN("CPU s", 10, {"f", {10, NAN, 2, 5, 5}}, {"g", {5, NAN, 1, 5, 5}},
                     {"h", {5, NAN, 1, 5, 5}}),
                 RL_CLOCK_MEASURED, "5.00 2.50 2.50");
}

static void test_chance_is_not_serial(void)
{
    g_autoptr(RlReport) report =
        RUN("CPU s", 11, {"f", {960, NAN, 96, 10, 10}}, {"g", {0.02, NAN, 2, 0.01, 0.01}});
    g_assert_cmpfloat_with_epsilon(rl_clock_get_elapsed(report)->values[1], 0.02 / 96, 1e-9);
}

static void test_rounded_times_and_remainder(void)
{
    g_autoptr(RlReport) report =
        RUN("s", 20, {"f", {10, 50, 1, 10, 10}}, {"g", {0, 0.02, 1, 0, 0}});
    g_assert_cmpfloat_with_epsilon(rl_clock_get_elapsed(report)->values[1], 0.004, 1e-9);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_assert_cmpfloat_with_epsilon(rl_comparison_get_verdict(comparison)->standings[0].remainder,
                                   9.996, 1e-9);
}

static void test_not_measured(void)
{
    g_autoptr(RlReport) report = RUN("s", 10, {"f", {10, NAN, 4, NAN, NAN}});
    g_assert_cmpstr(rl_metrics_choose(report, "")->id, ==, "time");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "metric", "elapsed", NULL);
    g_assert_false(rl_comparison_check_measured(comparison, NULL));

    g_autoptr(RlReport) threaded = RUN("CPU s", 5, {"f", {10, NAN, NAN, NAN, NAN}});
    g_assert_cmpint(rl_clock_get(threaded)->quality, ==, RL_CLOCK_UNMEASURED);
    assert_clock(RUN("CPU s", 12, {"f", {10, NAN, NAN, NAN, NAN}}), RL_CLOCK_MEASURED, "10.00");
}

static void test_threads_of_a_whole_row(void)
{
    g_autoptr(RlReport) report =
        RUN("CPU s", 10, {"f._omp_fn.0", {24, NAN, 4, 6, 6}}, {"f", {4, NAN, 1, 4, 4}});
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    RlScope scope = rl_verdict_get_scope(rl_comparison_get_verdict(comparison),
                                         rl_comparison_get_metric(comparison));
    RlThreadUse use = rl_threading_read(&scope, rl_test_get_row(comparison, "f"), 0);
    rl_assert_text(rl_test_format_values((double[]){use.time, use.even, use.threads}, 3),
                   "10.00 7.00 1.00");
    g_assert_cmpint(use.sharing, ==, RL_SHARING_SERIAL);
    g_assert_true(use.is_partial);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clock/serial-code", test_serial_code);
    g_test_add_func("/clock/waiting-counts-once", test_waiting_counts_once);
    g_test_add_func("/clock/slowest-thread-needs-waiters", test_slowest_thread_needs_waiters);
    g_test_add_func("/clock/chance-is-not-serial", test_chance_is_not_serial);
    g_test_add_func("/clock/rounded-times-and-remainder", test_rounded_times_and_remainder);
    g_test_add_func("/clock/not-measured", test_not_measured);
    g_test_add_func("/clock/threads-of-a-whole-row", test_threads_of_a_whole_row);
    return g_test_run();
}
