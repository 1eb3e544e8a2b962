/* Whatever the table and the view, no time is lost or counted twice. */

#include "analysis/clock/rl-metrics.h"
#include "support/rl-test.h"

#define SEED 20240229
#define N_TABLES 60
#define PICK(rand, choices) ((choices)[g_rand_int_range(rand, 0, G_N_ELEMENTS(choices))])

static void append_symbol(GString *text, GRand *rand, int n_builds)
{
    static const char *const stems[] = {"f",      "g",          "ns::h<int>(int)", "operator|",
                                        "memcpy", "__svml_pow", ".omp_outlined.",  "0x4010"};
    static const char *const suffixes[] = {"", "._omp_fn.1", ".omp_outlined.2", ".isra.0", "..."};
    static const char *const modules[] = {"binary",       "exec",      "kernel", "libc.so.6",
                                          "libc-2.28.so", "libomp.so", ""};
    g_string_append_printf(text, "\n| %s", PICK(rand, stems));
    g_string_append(text, PICK(rand, suffixes));
    g_string_append_printf(text, " | %s |", PICK(rand, modules));
    for (int build = 0; build < n_builds; build++) {
        if (g_rand_boolean(rand))
            g_string_append(text, " NA |");
        else
            g_string_append_printf(text, " %de-2 |", g_rand_int_range(rand, 0, 3000));
    }
}

static RlReport *make_report(GRand *rand)
{
    int n_builds = g_rand_int_range(rand, 1, 7);
    g_autoptr(GString) text = g_string_new("| Name | Module | Time (s) |\n|");
    for (int build = 0; build < n_builds; build++)
        g_string_append_printf(text, " b%d |", build);
    for (int left = g_rand_int_range(rand, 1, 80); left > 0; left--)
        append_symbol(text, rand, n_builds);
    return rl_test_report(text->str);
}

static double sum_input(RlReport *report, guint build)
{
    const double *times = rl_metrics_get_values(report, rl_metrics_get_clock(report));
    gsize n_builds = rl_report_get_n_builds(report);
    double sum = 0;
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++)
        sum += fmax(times[symbol * n_builds + build], 0);
    return sum;
}

/* An expanded row counts through its members. */
static void assert_adds_up(RlReport *report, RlView *view)
{
    g_autoptr(RlComparison) comparison = rl_comparison_new(report, view);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    for (guint build = 0; build < verdict->n_builds; build++) {
        double sum = 0;
        for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
            const RlRow *row = rl_comparison_get_row(comparison, i);
            sum += row->expanded ? 0 : fmax(row->values[build], 0);
        }
        const RlStanding *standing = &verdict->standings[build];
        g_assert_cmpfloat_with_epsilon(sum, sum_input(report, verdict->builds[build]), 1e-6);
        g_assert_cmpfloat_with_epsilon(sum + standing->remainder, standing->total, 1e-6);
    }
}

static void expand_some_rows(RlReport *report, RlView *view, GRand *rand)
{
    g_autoptr(RlComparison) comparison = rl_comparison_new(report, view);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        g_autofree char *key = rl_row_dup_key(rl_comparison_get_row(comparison, i));
        rl_view_set_listed(view, "expanded", key, g_rand_boolean(rand));
    }
}

static void check_every_grouping(RlReport *report, GRand *rand)
{
    for (RlGrouping grouping = 0; grouping < RL_N_GROUPINGS; grouping++) {
        g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "grouping", grouping, "top",
                                              g_rand_int_range(rand, RL_TOP_AUTO, 6), NULL);
        rl_view_set_listed(view, "hidden", "b1", g_rand_boolean(rand));
        for (guint round = 0; round < 3; round++) {
            assert_adds_up(report, view);
            expand_some_rows(report, view, rand);
        }
    }
}

static void test_random_tables(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    for (guint i = 0; i < N_TABLES; i++) {
        g_autoptr(RlReport) report = make_report(rand);
        check_every_grouping(report, rand);
    }
}

static void test_samples(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    for (const char *const *sample = rl_test_samples; *sample; sample++) {
        g_autoptr(RlReport) report = rl_test_load_sample(*sample);
        check_every_grouping(report, rand);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/groupings/random-tables", test_random_tables);
    g_test_add_func("/groupings/samples", test_samples);
    return g_test_run();
}
