#include "model/rl-combine.h"
#include "model/rl-report-builder.h"
#include "model/view/rl-labels.h"
#include "support/rl-test-results.h"

/* gcc runs twice, with icx between. */
static RlReport *make_report(void)
{
    static const struct {
        const char *name;
        const char *threads;
        const char *date;
        double time;
    } runs[] = {{"gcc", "16", "2026-03-14", 2},
                {"icx", "8", "2026-03-14T01:00:00+02:00", 5},
                {"gcc", "16", NULL, 4}};
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("r", "/r", "table", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autoptr(RlBuild) run = rl_build_new(runs[i].name, runs[i].name);
        rl_build_set_fact(run, RL_FACT_THREADS, runs[i].threads);
        rl_build_set_fact(run, RL_FACT_DATE, runs[i].date);
        rl_report_builder_add_build(builder, run);
    }
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_symbol(builder, &(RlSymbol){"solve", "app", RL_CATEGORY_NONE}, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++)
        rl_report_builder_get_cells(builder, 0, 0)[i] = runs[i].time;
    rl_report_builder_set_source(builder, 0, 1, "icx.c:1-2");
    rl_report_builder_note(builder, RL_CAVEAT_COVERAGE_OFF, "gcc", rl_caveat_share(0.5).text, NULL);
    return rl_report_builder_finish(builder, NULL);
}

static const double *get_times(RlReport *report)
{
    return rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
}

static void test_scattered_repeats(void)
{
    g_autoptr(RlReport) report = make_report();
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, 2);
    rl_assert_text(rl_test_format_values(get_times(report), 2), "3.00 5.00");
    rl_assert_text(rl_test_format_values(get_times(rl_report_get_runs(report)), 3),
                   "2.00 4.00 5.00");
    g_assert_null(rl_report_get_source(report, 0, 0));
    g_assert_cmpstr(rl_report_get_source(report, 0, 1), ==, "icx.c:1-2");
}

static void test_dimensions(void)
{
    g_autoptr(RlReport) report = make_report();
    g_autoptr(GArray) threads = rl_report_list_values(report, RL_FACT_THREADS);
    g_assert_cmpuint(threads->len, ==, 2);
    g_assert_cmpfloat(g_array_index(threads, RlValue, 0).number, ==, 8);
    g_assert_cmpfloat(g_array_index(threads, RlValue, 1).number, ==, 16);

    g_autoptr(GArray) dates = rl_report_list_values(report, RL_FACT_DATE);
    g_assert_cmpuint(dates->len, ==, 2);
    g_assert_cmpfloat(g_array_index(dates, RlValue, 0).number, ==, 1773446400 - 3600);
    g_assert_cmpfloat(g_array_index(dates, RlValue, 1).number, ==, 1773446400);
    g_assert_true(isnan(rl_fact_read(RL_FACT_DATE, "03/04/2026").number));
    g_assert_true(isnan(rl_fact_read(RL_FACT_THREADS, "8 of 96").number));
    g_assert_true(isnan(rl_fact_read(RL_FACT_HOST, "12").number));
}

static void test_swapped_labels(void)
{
    g_autoptr(RlReport) report = make_report();
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "baseline", "icx", NULL);
    g_assert_false(rl_labels_set(view, report, "gcc", "icx"));
    g_assert_true(rl_labels_set(view, report, "icx", "other"));
    g_assert_true(rl_labels_set(view, report, "gcc", "icx"));
    g_assert_true(rl_labels_set(view, report, "icx", "gcc"));

    g_autoptr(RlReport) labelled = rl_labels_apply(rl_view_get_choices(view), report);
    g_assert_true(get_times(labelled) == get_times(report));
    g_assert_cmpint(rl_report_find_build(labelled, "gcc"), ==, 1);
    g_assert_cmpint(rl_report_find_build(report, "gcc"), ==, 0);
    RlReport *both[] = {report, labelled};
    for (guint i = 0; i < G_N_ELEMENTS(both); i++) {
        g_autoptr(RlComparison) comparison = rl_comparison_new(both[i], view);
        const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
        g_assert_cmpuint(verdict->baseline, ==, 1);
        g_assert_cmpstr(verdict->standings[1].name, ==, "gcc");
        g_assert_cmpstr(rl_build_get_compiler(verdict->standings[0].build), ==, "gcc");
        g_assert_cmpuint(verdict->standings[0].n_runs, ==, 2);
    }
}

static void test_caveats(void)
{
    g_autoptr(RlReport) report = make_report();
    g_autoptr(RlReportBuilder) builder = rl_report_builder_amend(report);
    rl_report_builder_note(builder, RL_CAVEAT_COPIES, "a%s", "b", NULL);
    g_autoptr(RlReport) amended = rl_report_builder_finish(builder, NULL);
    g_assert_cmpstrv(
        rl_report_get_caveats(report),
        ((const char *[]){"The functions listed for gcc add up to 50% of its time.", NULL}));
    g_assert_cmpint(rl_report_get_caveat(amended, 1)->code, ==, RL_CAVEAT_COPIES);
    g_assert_true(g_str_has_suffix(rl_report_get_caveats(amended)[1], ": a%s and b."));

    const char *const misfits[][4] = {{"gcc"}, {"gcc", "half"}, {"gcc", "0.5", "more"}};
    for (guint i = 0; i < G_N_ELEMENTS(misfits); i++)
        g_assert_null(rl_caveat_dup_sentence(&(RlCaveat){RL_CAVEAT_COVERAGE_OFF, misfits[i]}));
}

static RlReport *make_counts(const char *const *titles)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("r", "/r", "table", NULL);
    rl_report_builder_set_builds(builder, (const char *[]){"gcc", NULL}, NULL);
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_symbol(builder, &(RlSymbol){"solve", "app", RL_CATEGORY_NONE}, NULL);
    for (guint i = 0; titles[i]; i++) {
        guint column = rl_report_builder_add_column(builder, rl_metric_intern(titles[i]));
        *rl_report_builder_get_cells(builder, column, 0) = i + 1;
    }
    return rl_report_builder_finish(builder, NULL);
}

static void test_clashing_metrics(void)
{
    g_autoptr(RlReport) all =
        make_counts((const char *[]){"L1 misses", "L1-misses", "L1 misses 2", NULL});
    g_assert_cmpstr(rl_report_find_metric(all, "l1-misses")->name, ==, "L1 misses");
    g_assert_cmpstr(rl_report_find_metric(all, "l1-misses-3")->name, ==, "L1-misses");
    g_assert_cmpstr(rl_report_find_metric(all, "l1-misses-2")->name, ==, "L1 misses 2");
    g_autoptr(RlReport) one = make_counts((const char *[]){"L1-misses", NULL});
    g_assert_cmpstr(rl_report_find_metric(one, "l1-misses")->name, ==, "L1-misses");

    g_autoptr(RlReport) both =
        rl_report_combine("both", "/", (RlRun[]){{all, 0, "a"}, {one, 0, "b"}}, 2, NULL);
    const double *misses = rl_report_get_values(both, rl_report_find_metric(both, "l1-misses-3"));
    rl_assert_text(rl_test_format_values(misses, 2), "2.00 1.00");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/runs/scattered-repeats", test_scattered_repeats);
    g_test_add_func("/runs/dimensions", test_dimensions);
    g_test_add_func("/runs/swapped-labels", test_swapped_labels);
    g_test_add_func("/runs/caveats", test_caveats);
    g_test_add_func("/runs/clashing-metrics", test_clashing_metrics);
    return g_test_run();
}
