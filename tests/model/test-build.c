#include "model/rl-build-names.h"
#include "model/rl-compiler.h"
#include "support/rl-test.h"

static void test_names(void)
{
    static const char *const cases[][2] = {
        {"orig,compilers/clang_19", "orig,compilers/clang_19"},
        {"gcc,gcc,gcc", "gcc,gcc (2),gcc (3)"},
        {"gcc,gcc (2),gcc", "gcc,gcc (2),gcc (3)"},
        {"/home/u/runs/gcc,/home/u/runs/icx/", "gcc,icx"},
        {"/r/gcc/out/prof,/r/icx/out/prof", "gcc,icx"},
        {"/r/a/gcc,/r/b/gcc,/r/b/icx", "a/gcc,b/gcc,b/icx"},
        {"/r/gcc/maqao_2024-01-02_10-00-00,/r/icx/maqao_2024-01-03_11-00-00", "gcc,icx"},
        {"/r/maqao_2024-01-02,/r/maqao_2024-01-03", "maqao_2024-01-02,maqao_2024-01-03"},
        {"/r/gcc,/r/gcc", "gcc,gcc (2)"},
        {"orig,./runs/gcc", "orig,gcc"},
        {"/", "/"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) given = g_strsplit(cases[i][0], ",", -1);
        g_auto(GStrv) names = rl_build_names_shorten((const char *const *)given);
        rl_assert_text(g_strjoinv(",", names), cases[i][1]);
    }
}

static void test_trim(void)
{
    static const char *const cases[][2] = {
        {"maqao_l1_gcc_O2_simple,maqao_l1_gcc_Ofast_simple", "O2,Ofast"},
        {"ov_r1_mg_omp_cpp_clang++,ov_r1_mg_mpi_f90_aocc", "omp_cpp_clang++,mpi_f90_aocc"},
        {"solver-report,solver-pypy-report", "solver,solver-pypy"},
        {"weather_model_gcc,weather_model_gcc_lto", "gcc,gcc_lto"},
        {"weather_model_gcc_12,weather_model_gcc_13", "gcc_12,gcc_13"},
        {"big_stream_4_threads_v2,big_stream_8_threads_v2", "stream_4_threads,stream_8_threads"},
        {"weather_modèle_été,weather_modèle_èté", "été,èté"},
        {"nightly build with gcc,nightly build with icx", "gcc,icx"},
        {"gcc -O3 -ffast-math,gcc -O3 -fno-fast-math"},
        {"maqao_2025-02-20_13-30-59,maqao_2025-02-20_17-06-18"},
        {"orig_default,armclang_default"},
        {"weather_model_gcc,weather_model_gcc (2)"},
        {"weather_model_gcc"},
        {",weather_model_gcc"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) given = g_strsplit(cases[i][0], ",", -1);
        g_auto(GStrv) names = rl_build_names_trim((const char *const *)given);
        rl_assert_text(g_strjoinv(",", names), cases[i][1] ? cases[i][1] : cases[i][0]);
    }
}

static void test_compiler(void)
{
    static const char *const cases[][3] = {
        {"orig_default", "GNU C17 13.2.0", "orig"},
        {"gcc_14", NULL, "gcc"},
        {"G++13", NULL, "gcc"},
        {"armclang_1", NULL, "armclang"},
        {"compilers/clang_19", NULL, "clang"},
        {"clang++", NULL, "clang"},
        {"run-ifx-O3", NULL, "icx"},
        {"accel", NULL, NULL},
        {"gcc_like", "AMD clang version 16.0.3", "aocc"},
        {"fast", "GNU C17 13.2.0 -I/opt/cray/include", "gcc"},
        {"icx_2", "something new", "icx"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(rl_compiler_identify(cases[i][0], cases[i][1]), ==, cases[i][2]);
}

static void test_facts(void)
{
    RlBuild *build = rl_build_new("fast", "/runs/fast");
    g_assert_null(rl_build_get_compiler(build));
    rl_build_set_fact(build, RL_FACT_COMPILER, "clang version 19.1.0");
    rl_build_set_fact(build, RL_FACT_FLAGS, "");
    rl_build_set_wall_time(build, 12.5);
    rl_build_set_profiled_time(build, 0);

    g_autoptr(RlBuild) copy = rl_build_new("copy", "copy");
    rl_build_copy_facts(copy, build);
    g_assert_finalize_object(build);
    g_assert_cmpstr(rl_build_get_compiler(copy), ==, "clang");
    g_assert_null(rl_build_get_fact(copy, RL_FACT_FLAGS));
    g_assert_cmpfloat(rl_build_get_wall_time(copy), ==, 12.5);
    g_assert_true(isnan(rl_build_get_profiled_time(copy)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/build/names", test_names);
    g_test_add_func("/build/trim", test_trim);
    g_test_add_func("/build/compiler", test_compiler);
    g_test_add_func("/build/facts", test_facts);
    return g_test_run();
}
