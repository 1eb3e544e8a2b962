#include "analysis/series/rl-change-points.h"

#include <math.h>

#define N_NIGHTS 60
#define N_SERIES 2000
#define NOISE 0.02

static void simulate(GRand *random, double *nights, guint n_nights, guint step_at, double step)
{
    for (guint i = 0; i < n_nights; i++) {
        double normal =
            sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
        nights[i] = 10 * (i >= step_at ? step : 1) * (1 + NOISE * normal);
    }
}

static void test_steps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    guint n_found = 0;
    for (guint i = 0; i < N_SERIES; i++) {
        double nights[N_NIGHTS];
        guint step_at = g_rand_int_range(random, 3, N_NIGHTS - 2);
        simulate(random, nights, N_NIGHTS, step_at, i % 2 ? 1.1 : 0.9);
        g_auto(RlChangePoints) found = rl_change_points_find(nights, N_NIGHTS);
        n_found += found.changes->len == 1 && g_array_index(found.changes, guint, 0) == step_at;
    }
    g_test_message("%u of %d steps found, alone and on their date", n_found, N_SERIES);
    g_assert_cmpfloat(n_found, >=, 0.95 * N_SERIES);
}

static guint count_alarms(guint n_nights, double bad_night)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    guint n_alarms = 0;
    for (guint i = 0; i < N_SERIES; i++) {
        double nights[N_NIGHTS];
        simulate(random, nights, n_nights, n_nights, 1);
        nights[i % n_nights] *= bad_night;
        g_auto(RlChangePoints) found = rl_change_points_find(nights, n_nights);
        n_alarms += found.changes->len > 0;
    }
    g_test_message("%u of %d flat series of %u nights, one of them × %g, have a change", n_alarms,
                   N_SERIES, n_nights, bad_night);
    return n_alarms;
}

static void test_flat_series(void)
{
    g_assert_cmpfloat(count_alarms(N_NIGHTS, 1), <=, 0.05 * N_SERIES);
    g_assert_cmpfloat(count_alarms(10, 1), <=, 0.05 * N_SERIES);
    g_assert_cmpfloat(count_alarms(RL_FEWEST_FOR_CHANGES, 1), <=, 0.05 * N_SERIES);
}

static void test_one_bad_night(void)
{
    g_assert_cmpfloat(count_alarms(N_NIGHTS, 1.1), <=, 0.05 * N_SERIES);
    g_assert_cmpfloat(count_alarms(N_NIGHTS, 1.5), <=, 0.05 * N_SERIES);
}

/* Each digit is a night. In the result, "|" starts a level and "o" is an outlier. */
static void test_shapes(void)
{
    static const char *const cases[][2] = {
        {"5555555555", ".........."},         {"5555566666", ".....|...."},
        {"5555955555", "....o....."},         {"5555555556", ".........o"},
        {"5555555566", "........|."},         {"555559955555", ".....oo....."},
        {"55555777555555", ".....|..|....."}, {"555666", "...|.."},
        {"55559666666", "....o|....."},       {"55566", "....."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        double nights[N_NIGHTS];
        guint n_nights = strlen(cases[i][0]);
        for (guint night = 0; night < n_nights; night++)
            nights[night] = cases[i][0][night] - '0';
        g_auto(RlChangePoints) found = rl_change_points_find(nights, n_nights);
        g_autofree char *result = g_strnfill(n_nights, '.');
        for (guint night = 0; night < n_nights; night++)
            result[night] = found.is_outlier[night] ? 'o' : '.';
        for (guint k = 0; k < found.changes->len; k++)
            result[g_array_index(found.changes, guint, k)] = '|';
        g_assert_cmpstr(result, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/change-points/steps", test_steps);
    g_test_add_func("/change-points/flat-series", test_flat_series);
    g_test_add_func("/change-points/one-bad-night", test_one_bad_night);
    g_test_add_func("/change-points/shapes", test_shapes);
    return g_test_run();
}
