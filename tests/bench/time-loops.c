/* time-loops LOOPS: prints the CPU milliseconds that matching so many loops in 9 builds takes. */

#include "analysis/clock/rl-clock.h"
#include "analysis/loops/rl-loops.h"
#include "base/rl-median.h"
#include "model/rl-report-builder.h"

#include <stdio.h>
#include <time.h>

#define N_BUILDS 9
#define ROUNDS 5
#define LOOPS_PER_FUNCTION 4
#define LOOPS_PER_FILE 200

/* First lines drift, one loop in four has a tail, and all start in one header. */
static RlLoopTable *make_loops(RlReport *report, guint n_loops, GRand *random)
{
    RlLoopTable *table = rl_loop_table_new();
    guint offset = g_rand_int_range(random, 0, G_MAXINT);
    for (guint64 row = 0; row < n_loops; row++) {
        /* A profiler lists loops by time, which scatters those of a file. */
        guint i = (row * 1000003 + offset) % n_loops;
        g_autofree char *file = g_strdup_printf("part%u.c", i / LOOPS_PER_FILE);
        guint last = 10 * (i % LOOPS_PER_FILE + 1);
        RlBinaryLoop loop = rl_binary_loop_blank();
        loop.symbol = rl_report_get_symbols(report)[i / LOOPS_PER_FUNCTION].name;
        for (guint copy = 0; copy < (i % 4 ? 1 : 2); copy++) {
            RlLineSpan ranges[] = {{"vector.h", 116, 116},
                                   {file, last - g_rand_int_range(random, 4, 7), last}};
            loop.ranges = ranges;
            loop.n_ranges = G_N_ELEMENTS(ranges);
            loop.figures[RL_LOOP_TIME] = g_rand_double(random);
            loop.figures[RL_LOOP_VECTOR_RATIO] = g_rand_double_range(random, 0, 100);
            rl_loop_table_add(table, &loop, NULL);
        }
    }
    return table;
}

static RlReport *make_report(guint n_loops)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("loops", "loops", "bench", NULL);
    const char *names[N_BUILDS + 1] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    rl_report_builder_set_builds(builder, names, NULL);
    guint column = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    for (guint symbol = 0; symbol <= n_loops / LOOPS_PER_FUNCTION; symbol++) {
        g_autofree char *name = g_strdup_printf("kernel_%u", symbol);
        rl_report_builder_add_symbol(builder, &(RlSymbol){name, "app", RL_CATEGORY_NONE}, NULL);
        for (guint build = 0; build < N_BUILDS; build++)
            rl_report_builder_get_cells(builder, column, symbol)[build] = 2 * LOOPS_PER_FUNCTION;
    }
    RlReport *report = rl_report_builder_peek(builder);
    for (guint build = 0; build < N_BUILDS; build++)
        rl_build_set_detail(rl_report_get_build(report, build), &rl_loop_table_detail,
                            make_loops(report, n_loops, random));
    return rl_report_builder_finish(builder, NULL);
}

int main(int argc, char **argv)
{
    guint n_loops = argc > 1 ? (guint)g_ascii_strtoull(argv[1], NULL, 10) : 0;
    double times[ROUNDS];
    for (guint round = 0; round < ROUNDS; round++) {
        g_autoptr(RlReport) report = make_report(n_loops);
        rl_clock_get_elapsed(report);
        clock_t start = clock();
        const RlLoops *loops = rl_loops_get(report);
        times[round] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        g_assert_cmpuint(loops->n_loops, ==, n_loops);
    }
    printf("%g\n", rl_sort_for_median(times, ROUNDS));
    return 0;
}
