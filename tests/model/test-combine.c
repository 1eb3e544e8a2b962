#include "model/rl-combine.h"
#include "model/rl-report-builder.h"
#include "support/rl-test-scene.h"

#include <math.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static RlReport *combine(const RlRun *runs, guint n_runs)
{
    g_autoptr(GError) error = NULL;
    RlReport *report = rl_report_combine("all", "/all", runs, n_runs, &error);
    g_assert_no_error(error);
    return report;
}

static char *show_values(RlReport *report, RlKnownMetric metric)
{
    return rl_test_format_values(rl_report_get_values(report, rl_metric_get(metric)),
                                 rl_report_get_n_symbols(report) * rl_report_get_n_builds(report));
}

/* One run with the symbol "f", which takes a second. */
static RlReport *make_run(const char *path, const char *build, RlSymbol symbol)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new(name, path, "made", NULL);
    g_assert_true(rl_report_builder_set_builds(builder, NAMES(build), NULL));
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_THREADS));
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_symbol(builder, &symbol, NULL);
    *rl_report_builder_get_cells(builder, 0, 0) = 8;
    *rl_report_builder_get_cells(builder, 1, 0) = 1;
    rl_report_builder_set_source(builder, 0, 0, "f.c:1-9");
    rl_report_builder_note(builder, RL_CAVEAT_LITERAL, "Take care.", NULL);
    rl_build_set_wall_time(rl_report_get_build(rl_report_builder_peek(builder), 0), 1.5);
    return rl_report_builder_finish(builder, NULL);
}

static const RlSymbol plain = {"f", "app", RL_CATEGORY_NONE};

static void test_join(void)
{
    g_autoptr(RlReport) first = rl_test_timed_report(NAMES("a", "b", "c"), NAMES("f", "g", "f"),
                                                     (double[]){1, 2, 3, NAN, 4, NAN, NAN, 5, 6});
    g_autoptr(RlReport) second =
        rl_test_timed_report(NAMES("d"), NAMES("f", "f", "f"), (double[]){7, 8, 9});
    g_autoptr(RlReport) report = combine((RlRun[]){{first, 2}, {second, 0}, {first, 0}}, 3);
    rl_assert_text(show_values(report, RL_METRIC_TIME), "3.00 7.00 1.00 6.00 8.00 NA NA 9.00 NA");
    g_assert_cmpstr(rl_report_get_format(report), ==, rl_report_get_format(first));
}

static void test_kept_apart(void)
{
    g_autoptr(RlReport) a = make_run("/a", "a", plain);
    g_autoptr(RlReport) b = make_run("/b", "b", (RlSymbol){"f", "lib", RL_CATEGORY_NONE});
    g_autoptr(RlReport) c = make_run("/c", "c", (RlSymbol){"f", "app", RL_CATEGORY_MPI});
    g_autoptr(RlReport) report = combine((RlRun[]){{a}, {b}, {c}}, 3);
    rl_assert_text(show_values(report, RL_METRIC_TIME), "1.00 NA NA NA 1.00 NA NA NA 1.00");
    g_assert_cmpint(rl_report_get_symbols(report)[2].stated_category, ==, RL_CATEGORY_MPI);
    g_assert_cmpuint(g_strv_length((GStrv)rl_report_get_caveats(report)), ==, 1);
}

static void test_carried_over(void)
{
    g_autoptr(RlReport) table = rl_test_timed_report(NAMES("a"), NAMES("g"), (double[]){2});
    RlReport *run = make_run("/runs/b", "b", plain);
    g_autoptr(RlReport) report = combine((RlRun[]){{table}, {run}}, 2);
    g_assert_finalize_object(run);
    rl_assert_text(show_values(report, RL_METRIC_THREADS), "NA NA NA 8.00");
    g_assert_cmpstr(rl_report_get_format(report), ==, "mixed");
    g_assert_cmpstr(rl_report_get_source(report, 1, 1), ==, "f.c:1-9");
    g_assert_cmpstr(rl_report_get_caveats(report)[0], ==, "Take care.");
    g_assert_cmpstr(rl_build_get_origin(rl_report_get_build(report, 1)), ==, "/runs/b");
    g_assert_cmpfloat(rl_build_get_wall_time(rl_report_get_build(report, 1)), ==, 1.5);
}

static void test_names(void)
{
    g_autoptr(RlReport) lone = make_run("/old/gcc", "gcc", plain);
    g_autoptr(RlReport) part = make_run("/new", "gcc", plain);
    const RlRun runs[] = {{lone},
                          {part},
                          {part, 0, "./as/given/"},
                          {part, 0, "x"},
                          {lone, 0, "x", .stands_apart = TRUE}};
    const char *const *names = NAMES("gcc (old)", "gcc (new)", "./as/given/", "x", "x (2)");
    g_autoptr(RlReport) report = combine(runs, G_N_ELEMENTS(runs));
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++)
        g_assert_cmpstr(rl_build_get_name(rl_report_get_build(report, i)), ==, names[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combine/join", test_join);
    g_test_add_func("/combine/kept-apart", test_kept_apart);
    g_test_add_func("/combine/carried-over", test_carried_over);
    g_test_add_func("/combine/names", test_names);
    return g_test_run();
}
