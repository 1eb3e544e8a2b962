/* time-views TABLE: prints the wall and CPU milliseconds from each change to its comparison. */

#include "analysis/comparison/rl-comparison.h"
#include "base/rl-median.h"
#include "import/rl-loader.h"

#include <stdio.h>
#include <time.h>

#define ROUNDS 7

static const struct {
    const char *property;
    const char *value;
} changes[] = {
    {"metric", "coverage"}, {"metric", "gflops"}, {"baseline", "icx_1"},
    {"sort", "name"},       {"sort", "change"},   {"filter", "kernel_1"},
};

static void time_view(RlComparison *earlier, RlView *view, const char *property, const char *value)
{
    double times[ROUNDS];
    double cpu_times[ROUNDS];
    for (guint round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        clock_t cpu_start = clock();
        g_autoptr(RlComparison) comparison =
            rl_comparison_new_after(earlier, rl_comparison_get_report(earlier), view);
        times[round] = (double)(g_get_monotonic_time() - start) / 1000;
        cpu_times[round] = 1000.0 * (double)(clock() - cpu_start) / CLOCKS_PER_SEC;
        g_assert_true(rl_comparison_check_measured(comparison, NULL));
        g_assert_cmpuint(rl_comparison_get_n_rows(comparison), >, 0);
    }
    printf("Rows by %s\t%s %s\t%g\t%g\n",
           rl_enum_get_nick(RL_TYPE_GROUPING, rl_view_get_choices(view)->grouping), property, value,
           rl_sort_for_median(times, ROUNDS), rl_sort_for_median(cpu_times, ROUNDS));
}

static void set_choice(RlView *view, const char *property, const char *value)
{
    int sort = 0;
    if (g_str_equal(property, "sort") && rl_enum_parse(RL_TYPE_SORT, value, &sort, NULL))
        g_object_set(view, property, sort, NULL);
    else
        g_object_set(view, property, value, NULL);
}

int main(int argc, char **argv)
{
    g_autoptr(RlCollection) collection = rl_load((const char *const *)argv + 1);
    RlReport *report = rl_collection_get_report(collection, 0);
    g_autoptr(RlView) first = g_object_new(RL_TYPE_VIEW, "metric", "threads", NULL);
    g_autoptr(RlComparison) elsewhere = rl_comparison_new(report, first);
    for (RlGrouping grouping = 0; grouping < RL_N_GROUPINGS; grouping++) {
        g_autoptr(RlView) plain = rl_view_new();
        g_object_set(plain, "top", RL_TOP_ALL, "grouping", grouping, NULL);
        time_view(elsewhere, plain, "grouping", "alone");
        g_autoptr(RlComparison) shown = rl_comparison_new(report, plain);
        for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
            g_autoptr(RlView) view = rl_view_copy(plain);
            set_choice(view, changes[i].property, changes[i].value);
            time_view(shown, view, changes[i].property, changes[i].value);
        }
    }
    return 0;
}
