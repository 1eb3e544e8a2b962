#include "import/maqao/rl-maqao-terms.h"
#include "support/rl-test.h"

static void test_categories(void)
{
    static const struct {
        const char *name;
        const char *module;
        RlCategory category;
    } cases[] = {
        {"Exe (%)", "app", RL_CATEGORY_APPLICATION}, {"Binary", "app", RL_CATEGORY_APPLICATION},
        {"OMP", "kernel", RL_CATEGORY_OPENMP},       {"String", "libc.so.6", RL_CATEGORY_MEMORY},
        {"IO", "libc.so.6", RL_CATEGORY_SYSTEM},     {"System", "kernel", RL_CATEGORY_KERNEL},
        {"Others", "libx.so", RL_CATEGORY_NONE},     {"/lib/MPI (%)", "x", RL_CATEGORY_NONE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *names[] = {"Math", cases[i].name, "MPI"};
        g_assert_cmpint(rl_maqao_categorise(names, (double[]){30, 60, 10}, 3, cases[i].module), ==,
                        cases[i].category);
        g_assert_cmpint(rl_maqao_categorise(names, (double[]){0, 0, 0}, 3, cases[i].module), ==,
                        RL_CATEGORY_NONE);
    }
}

static void test_compilation(void)
{
    static const char *const cases[][4] = {
        {"a: GNU 9.4.0 -g -O2 \n", "GNU 9.4.0", "-g -O2", "gcc"},
        {"+ g++: GNU C17 12.2 (Cray Inc.) -O3  ", "GNU C17 12.2 (Cray Inc.)", "-O3", "gcc"},
        {"a: GNU AS 2.40", "GNU AS 2.40", NULL, NULL},
        {"a: Intel 2021.5.0 -O2", "Intel 2021.5.0", "-O2", "icc"},
        {"a:  --intel -Ofast", "Intel oneAPI", "--intel -Ofast", "icx"},
        {"AMD clang version 16 (CLANG: AOCC_4)", "AMD clang version 16 (CLANG: AOCC_4)", NULL,
         "aocc"},
        {"a: clang version 21 /usr/bin/clang-21 -O1", "clang version 21", "-O1", "clang"},
        {"+ a:  F90 AOCC_5 '+flang -c -O2' ", "F90 AOCC_5", "-c -O2", "aocc"},
        {"a: F90 Flang - 1.5 -O2", "F90 Flang - 1.5", "-O2", "clang"},
        {"+ a:   + b.so: GNU C11 14 -O1 + c.so: clang -O2", "GNU C11 14", "-O1", "gcc"},
        {"a: \nb: clang -O2\n", "clang", "-O2", "clang"},
        {"+ a:   ", NULL, NULL, NULL},
        {"", NULL, NULL, NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlBuild) build = rl_build_new("x", "x");
        rl_maqao_set_compilation(build, cases[i][0]);
        g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_COMPILER), ==, cases[i][1]);
        g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_FLAGS), ==, cases[i][2]);
        g_assert_cmpstr(rl_build_get_compiler(build), ==, cases[i][3]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maqao-terms/categories", test_categories);
    g_test_add_func("/maqao-terms/compilation", test_compilation);
    return g_test_run();
}
