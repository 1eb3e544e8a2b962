/* Loops of real MAQAO results, from $RUNLENS_CORPUS/maqao. */

#include "analysis/loops/rl-loops.h"
#include "import/rl-loader.h"
#include "support/rl-test.h"

#define MG "npb-mg/ov_r1_mg_omp_cpp_"

/* The one report that the comma-separated @names make, or NULL without the corpus. */
static RlReport *load(const char *names)
{
    if (!g_getenv("RUNLENS_CORPUS")) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return NULL;
    }
    g_auto(GStrv) paths = g_strsplit(names, ",", -1);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = *path;
        *path = g_build_filename(g_getenv("RUNLENS_CORPUS"), "maqao", name, NULL);
    }
    g_autoptr(RlCollection) collection = rl_load((const char *const *)paths);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    return g_object_ref(rl_collection_get_report(collection, 0));
}

static const RlLoop *find(RlReport *report, const char *key)
{
    const RlLoop *loop = rl_loops_find(rl_loops_get(report), key);
    g_assert_nonnull(loop);
    return loop;
}

/* "seconds ratio" */
static char *describe(const RlLoop *loop, guint build)
{
    const RlLoopFigures *figures = &loop->cells[build].figures;
    return rl_test_format_values((double[]){figures->time, figures->vector_ratio}, 2);
}

static void test_nbody(void)
{
    g_autoptr(RlReport) report = load("nbody3d/opt0/gcc,nbody3d/opt0/icx,nbody3d/opt0/icc");
    if (!report)
        return;
    const RlLoop *loop = find(report, "loop:nbody.c:65-77");
    rl_assert_text(describe(loop, 0), "22.47 0.00");
    rl_assert_text(describe(loop, 1), "4.38 92.98");
    rl_assert_text(describe(loop, 2), "NA NA");
    g_assert_cmpfloat_with_epsilon(loop->cells[0].figures.vector_length_use, 13.71, 0.005);
    g_assert_cmpfloat_with_epsilon(loop->cells[0].figures.speedup, 4.11, 0.005);
    g_assert_cmpfloat_with_epsilon(loop->cells[1].figures.speedup, 1, 0.005);
    rl_assert_text(describe(find(report, "loop:main, loop 7"), 2), "1.81 98.53");
    g_assert_cmpint(rl_loops_get(report)->knowledge[2], ==, RL_LOOPS_WITHOUT_LINES);
}

/* The experiments and MAQAO's comparison of them say the same. */
static void test_multigrid(gconstpointer names)
{
    g_autoptr(RlReport) report = load(names);
    if (!report)
        return;
    const RlLoop *split = find(report, "loop:mg.cpp:894-897");
    g_assert_cmpuint(split->cells[0].n_parts, ==, 2);
    g_assert_cmpfloat_with_epsilon(split->cells[0].figures.time, 5.173, 0.005);
    rl_assert_text(describe(split, 1), "4.02 100.00");
    g_assert_cmpfloat_with_epsilon(find(report, "loop:mg.cpp:900-905")->cells[1].figures.time,
                                   2.662, 0.005);
    const RlLoop *inlined = find(report, "loop:mg.cpp:975-985");
    rl_assert_text(describe(inlined, 0), "0.55 0.00");
    rl_assert_text(describe(inlined, 1), "0.37 97.96");
    if (rl_report_has_sources(report))
        g_assert_cmpstr(inlined->function, ==, "rprj3");
}

/* One names the first line of a long statement and the other its last; only one inlines bubble. */
static void test_fortran(void)
{
    g_autoptr(RlReport) report =
        load("npb-mg/ov_r1_mg_omp_f90_aocc,npb-mg/ov_r1_mg_omp_f90_gfortran");
    const char *const keys[] = {"loop:mg.f90:609-612", "loop:mg.f90:542-546",
                                "loop:mg.f90:1122-1137"};
    for (guint i = 0; report && i < G_N_ELEMENTS(keys); i++) {
        const RlLoopCell *cells = find(report, keys[i])->cells;
        g_assert_true(cells[0].n_parts > 0 && cells[1].n_parts > 0);
    }
}

static void test_main_and_tail(void)
{
    g_autoptr(RlReport) report = load("versions/2.12.0");
    if (!report)
        return;
    const RlLoopCell *cell = find(report, "loop:baseline.c:8-12")->cells;
    double coverage = 0;
    for (guint i = 0; i < cell->n_parts; i++)
        coverage += cell->parts[i].binary->figures[RL_LOOP_COVERAGE];
    g_assert_cmpfloat_with_epsilon(coverage, 63.72, 0.005);
    g_assert_cmpfloat_with_epsilon(cell->figures.vector_ratio, 15.8, 0.05);
}

static void test_outer_loop(void)
{
    g_autoptr(RlReport) report = load("cp2k/xp_feature-nnp-chebyshev-omp");
    if (!report)
        return;
    const RlLoop *loop = find(report, "loop:nnp_acsf.F:1138-1327");
    rl_assert_text(describe(loop, 0), "4.77 27.71");
    g_assert_cmpstr(loop->cells->parts->binary->id, ==, "56527");
    g_assert_cmpfloat(loop->cells->parts->binary->figures[RL_LOOP_INCLUSIVE_TIME], ==, 5.05);
}

static void test_scaling(gconstpointer names)
{
    static const double times[] = {5.12, 3.31, 2.75, 1.90, 1.59, 1.60};
    g_autoptr(RlReport) report = load(names);
    if (!report)
        return;
    const RlLoopCell *cells = find(report, "loop:sobel.c:204-214")->cells;
    for (guint run = 0; run < G_N_ELEMENTS(times); run++)
        g_assert_cmpfloat_with_epsilon(cells[run].figures.time, times[run], 0.011);
    /* On the clock it scales, as its slowest thread does: from 4.99 s to 0.24 s. */
    g_assert_cmpfloat_with_epsilon(cells[0].figures.elapsed, 5.12, 0.02);
    g_assert_cmpfloat(cells[5].figures.elapsed, <, 0.3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/loop-corpus/nbody", test_nbody);
    g_test_add_data_func("/loop-corpus/multigrid", MG "aocc," MG "g++", test_multigrid);
    g_test_add_data_func("/loop-corpus/multigrid-comparison",
                         "npb-mg/cmp_mg_omp_cpp_aocc_vs_mg_omp_cpp_g++", test_multigrid);
    g_test_add_func("/loop-corpus/fortran", test_fortran);
    g_test_add_func("/loop-corpus/main-and-tail", test_main_and_tail);
    g_test_add_func("/loop-corpus/outer-loop", test_outer_loop);
    g_test_add_data_func("/loop-corpus/scaling", "scaling/sobel_v3", test_scaling);
    return g_test_run();
}
