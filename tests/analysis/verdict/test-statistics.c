#include "analysis/verdict/rl-statistics.h"

#include <math.h>

#define SAMPLE(...)                                                                                \
    ((RlSample){(const double[]){__VA_ARGS__}, G_N_ELEMENTS(((const double[]){__VA_ARGS__}))})
#define LARGEST 40

/* The p-value of samples without ties in which the first's value is the larger in @u pairs. */
static double find_p_value(guint m, guint n, guint u)
{
    double first[LARGEST] = {0};
    double second[LARGEST] = {0};
    for (guint i = 0; i < n; i++)
        second[i] = i + 1;
    for (guint i = 0; i < m; i++) {
        guint beaten = MIN(u, n);
        first[i] = beaten + (i + 1) / 100.0;
        u -= beaten;
    }
    return rl_mann_whitney((RlSample){first, m}, (RlSample){second, n});
}

/* Two-sided critical values of U against 2 to 15 values, where -1 means that there is none. From
 * the tables in mannwhitney.py of https://github.com/Hatchin/Mann-Whitney-U-Test (Sangyu Shen,
 * MIT). */
static const struct {
    double level;
    guint m;
    int critical[14];
} tables[] = {
    {0.05, 2, {-1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1}},
    {0.05, 3, {-1, -1, -1, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5}},
    {0.05, 4, {-1, -1, 0, 1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10}},
    {0.05, 5, {-1, 0, 1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14}},
    {0.05, 7, {-1, 1, 3, 5, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24}},
    {0.05, 10, {0, 3, 5, 8, 11, 14, 17, 20, 23, 26, 29, 33, 36, 39}},
    {0.05, 20, {2, 8, 14, 20, 27, 34, 41, 48, 55, 62, 69, 76, 83, 90}},
    {0.10, 5, {0, 1, 2, 4, 5, 6, 8, 9, 11, 12, 13, 15, 16, 18}},
    {0.10, 10, {1, 4, 7, 11, 14, 17, 20, 24, 27, 31, 34, 37, 41, 44}},
};

static void assert_critical(double level, guint m, guint n, int critical)
{
    if (critical >= 0)
        g_assert_cmpfloat(find_p_value(m, n, critical), <=, level);
    g_assert_cmpfloat(find_p_value(m, n, critical + 1), >, level);
    if (level == RL_SIGNIFICANCE)
        g_assert_cmpint(rl_mann_whitney_can_tell(m, n), ==, critical >= 0);
}

static void test_tables(void)
{
    for (guint row = 0; row < G_N_ELEMENTS(tables); row++) {
        for (guint i = 0; i < G_N_ELEMENTS(tables->critical); i++)
            assert_critical(tables[row].level, tables[row].m, i + 2, tables[row].critical[i]);
    }
    assert_critical(0.05, 20, 20, 127);
}

static void test_large_samples(void)
{
    assert_critical(0.05, 20, 30, 200);
    assert_critical(0.05, 20, 40, 274);
    const double same[LARGEST] = {0};
    g_assert_cmpfloat(rl_mann_whitney((RlSample){same, LARGEST}, (RlSample){same, LARGEST}), ==, 1);
}

static void test_ties(void)
{
    /* Of the 10 pairs of the ranks 1, 3, 3, 3 and 5, three add up to 4 and three to 8. */
    g_assert_cmpfloat_with_epsilon(rl_mann_whitney(SAMPLE(1, 2), SAMPLE(2, 2, 3)), 0.6, 1e-12);
    g_assert_cmpfloat_with_epsilon(rl_mann_whitney(SAMPLE(2, 2, 3), SAMPLE(1, 2)), 0.6, 1e-12);
    g_assert_cmpfloat_with_epsilon(rl_mann_whitney(SAMPLE(1, 1, 1, 1), SAMPLE(2, 2, 2, 2)),
                                   2.0 / 70, 1e-12);
    g_assert_cmpfloat(rl_mann_whitney(SAMPLE(1, 1, 1), SAMPLE(1, 1)), ==, 1);
}

static void test_ceiling(void)
{
    g_assert_true(isinf(rl_sample_find_ceiling(SAMPLE(1, 9))));
    g_assert_cmpfloat_with_epsilon(rl_sample_find_ceiling(SAMPLE(10, 10, 90)), 10.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(rl_sample_find_ceiling(SAMPLE(9, 10, 90)), 17.413, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/tables", test_tables);
    g_test_add_func("/statistics/large-samples", test_large_samples);
    g_test_add_func("/statistics/ties", test_ties);
    g_test_add_func("/statistics/ceiling", test_ceiling);
    return g_test_run();
}
