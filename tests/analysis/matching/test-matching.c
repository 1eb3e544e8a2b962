/* What the matching learns from a whole report: source lines, and which libraries a build loads. */

#include "model/rl-report-builder.h"
#include "support/rl-test-scene.h"

#define POOL "Anonymous regions"

/* A symbol that takes one second in one of the builds "a", "b" and "c". */
typedef struct {
    const char *name;
    guint build;
    const char *lines;
    const char *module;
} Sample;

static RlComparison *compare(const Sample *samples, RlGrouping grouping)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("report", "report", "test", NULL);
    g_assert_true(
        rl_report_builder_set_builds(builder, (const char *[]){"a", "b", "c", NULL}, NULL));
    guint column = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    int index = 0;
    for (const Sample *sample = samples; sample->name; sample++) {
        RlSymbol symbol = {sample->name, sample->module ? sample->module : "binary",
                           RL_CATEGORY_NONE};
        if (sample == samples || sample->module || !g_str_equal(sample->name, sample[-1].name))
            index = rl_report_builder_add_symbol(builder, &symbol, NULL);
        rl_report_builder_get_cells(builder, column, index)[sample->build] = 1;
        if (sample->lines)
            rl_report_builder_set_source(builder, index, sample->build, sample->lines);
    }
    g_autoptr(RlReport) report = rl_report_builder_finish(builder, NULL);
    return rl_test_compare(report, "grouping", grouping, "top", RL_TOP_ALL, NULL);
}

static void test_placed_by_build(void)
{
    const Sample samples[] = {
        {"flux._omp_fn.0", 0, "/gcc/a.c:10-20"},
        {"halo._omp_fn.1", 0, "/gcc/a.c:40-50,/gcc/a.c:58-58"},
        {".omp_outlined..1", 1, "/usr/include/c++/12/cmath:80-300,v.hpp:1-90,/llvm/a.c:9-21"},
        {".omp_outlined..1", 2, "a.c:40-60"},
        {".omp_outlined..2", 1, "/llvm/a.c:100-120"},
        {".omp_outlined..3", 2, "a.c:12"},
        {NULL},
    };
    g_autoptr(RlComparison) functions = compare(samples, RL_GROUPING_FUNCTION);
    rl_assert_row(functions, "flux", "1.00 1.00 1.00");
    rl_assert_row(functions, "halo", "1.00 NA 1.00");
    rl_assert_row(functions, POOL, "NA 1.00 NA");

    g_autoptr(RlComparison) symbols = compare(samples, RL_GROUPING_SYMBOL);
    rl_assert_row(symbols, ".omp_outlined..1", "NA 1.00 1.00");
    g_assert_false(rl_row_is_comparable(rl_test_get_row(symbols, ".omp_outlined..3")));
}

static void test_caller_with_the_pragma(void)
{
    const Sample samples[] = {
        {"main", 1, "a.c:1-5,a.c:10-10,a.c:90-99"},
        {"flux._omp_fn.0", 0, "a.c:10-20"},
        {".omp_outlined.", 1, "a.c:10-20"},
        {NULL},
    };
    g_autoptr(RlComparison) comparison = compare(samples, RL_GROUPING_FUNCTION);
    rl_assert_row(comparison, "flux", "1.00 1.00 NA");
}

static void test_doubt_pools(void)
{
    static const Sample cases[][5] = {
        /* Two functions have the lines. */
        {{".omp_outlined.", 1, "a.c:10-20"}, {"f", 0, "a.c:10-20"}, {"g", 0, "a.c:1-19"}},
        /* The region inlined the function. */
        {{".omp_outlined.", 1, "a.c:10-40,a.c:70-72"}, {"f", 0, "a.c:10-40"}},
        /* They only touch. */
        {{".omp_outlined.", 1, "a.c:10-40"}, {"f", 0, "a.c:1-10"}},
        /* The lines lie between those of a function that inlined another. */
        {{".omp_outlined.", 1, "a.c:10-20"}, {"f", 0, "a.c:1-5,a.c:80-90"}},
        /* Only a header is shared. */
        {{".omp_outlined.", 1, "v.h:10-20"}, {"f", 0, "v.h:10-20"}},
        /* Another file, another module. */
        {{".omp_outlined.", 1, "a.c:10-20"}, {"f", 0, "b.c:10-20"}},
        {{".omp_outlined.", 1, "a.c:10-20"}, {"f", 0, "a.c:10-20", "libf.so"}},
        /* Two files of one name. */
        {{".omp_outlined.", 1, "x/a.c:10-20"}, {"f", 1, "y/a.c:10-20"}},
        /* The file was edited. */
        {{".omp_outlined.", 1, "a.c:10-20"},
         {"f", 0, "a.c:10-20"},
         {"g", 0, "a.c:30-35"},
         {"g", 1, "a.c:50-55"}},
        {{".omp_outlined.", 1, "a.c:20-50"}, {"f", 0, "a.c:1-40"}},
        /* Lines that mean nothing. */
        {{".omp_outlined.", 1, "a.c:0-0,a.c:20-10,a.c,:,a.c:1-99999999999"}, {"f", 0, "a.c:0-20"}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(RlComparison) comparison = compare(cases[i], RL_GROUPING_FUNCTION);
        rl_assert_row(comparison, POOL, "NA 1.00 NA");
    }
}

static void test_static_library(void)
{
    const Sample samples[] = {{"solve", 0}, {"solve", 1, NULL, "libsolver.so.2"}, {NULL}};
    g_autoptr(RlComparison) functions = compare(samples, RL_GROUPING_FUNCTION);
    rl_assert_row(functions, "solve", "1.00 1.00 NA");
    g_autoptr(RlComparison) modules = compare(samples, RL_GROUPING_MODULE);
    rl_assert_row(modules, "binary", "1.00 NA NA");
    rl_assert_row(modules, "libsolver.so.2", "NA 1.00 NA");
}

static void test_namesakes_stay_apart(void)
{
    static const Sample cases[][4] = {
        {{"init", 0}, {"init", 1, NULL, "liba.so"}, {"step", 0, NULL, "liba.so"}},
        {{"init", 0}, {"init", 1, NULL, "liba.so"}, {"init", 2, NULL, "libb.so"}},
        {{"init", 0}, {"init", 1, NULL, "kernel"}, {"step", 2}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlComparison) comparison = compare(cases[i], RL_GROUPING_FUNCTION);
        g_assert_cmpuint(rl_comparison_get_n_rows(comparison), ==, 3);
    }
}

static void test_many_symbols(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(20000, 1);
    const RlMatching *matching = rl_matching_get(report);
    g_assert_cmpuint(matching->functions->len, ==, 20000);
    for (guint i = 0; i < matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(matching, i);
        g_assert_cmpstr(rl_matching_get_function(matching, entry->function)->name, ==,
                        rl_report_get_symbols(report)[entry->symbol].name);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/matching/placed-by-build", test_placed_by_build);
    g_test_add_func("/matching/caller-with-the-pragma", test_caller_with_the_pragma);
    g_test_add_func("/matching/doubt-pools", test_doubt_pools);
    g_test_add_func("/matching/static-library", test_static_library);
    g_test_add_func("/matching/namesakes-stay-apart", test_namesakes_stay_apart);
    g_test_add_func("/matching/many-symbols", test_many_symbols);
    return g_test_run();
}
