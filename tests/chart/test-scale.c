#include "chart/rl-scale.h"
#include "support/rl-test.h"

#define HOUR 3600.0
#define DAY (24 * HOUR)
/* 2026-03-01 */
#define MARCH 1772323200.0

static char *list_labels(RlScale scale, double most, const char *unit)
{
    g_autoptr(GArray) ticks = rl_scale_list_ticks(&scale, most, unit);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ticks->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "|" : "",
                               g_array_index(ticks, RlTick, i).label.text);
    return g_string_free(text, FALSE);
}

static void test_places(void)
{
    g_assert_cmpfloat(rl_scale_place(&(RlScale){-2, 8, 100, 50}, 0), ==, 110);
    g_assert_cmpfloat(rl_scale_place(&(RlScale){0, 10, 500, -400}, 7.5), ==, 200);
    g_assert_cmpfloat(rl_scale_place(&(RlScale){3, 3, 100, 50}, 3), ==, 125);
    g_assert_true(isnan(rl_scale_place(&(RlScale){3, 3, 100, 50}, NAN)));

    RlScale threads = {1, 8, 0, 300, RL_SCALE_LOG2};
    g_assert_cmpfloat_with_epsilon(rl_scale_place(&threads, 4), 200, 1e-9);
    g_assert_true(isnan(rl_scale_place(&threads, 0)));

    RlScale rows = rl_scale_for_span(&(RlSpan){5, 3, 100, 20}, 40);
    g_assert_cmpfloat(rl_scale_get_band_start(&rows, 6), ==, 60);
    g_assert_cmpfloat(rl_scale_place(&rows, 7), ==, 90);
}

static void test_numbers(void)
{
    rl_assert_text(list_labels((RlScale){-0.3, 1}, 3, "s"), "0|0.5 s|1 s");
    rl_assert_text(list_labels((RlScale){0, 0.3}, 3.5, ""), "0|0.1|0.2|0.3");
    rl_assert_text(list_labels((RlScale){1, 12, .kind = RL_SCALE_LOG2}, 9, ""), "1|2|4|8");
    rl_assert_text(list_labels((RlScale){1, 256, .kind = RL_SCALE_LOG2}, 4, ""), "1|4|16|64|256");
    rl_assert_text(list_labels((RlScale){0.01, 100, .kind = RL_SCALE_LOG10}, 4, ""),
                   "0.01|0.1|1|10|100");
    rl_assert_text(list_labels((RlScale){0, INFINITY}, 4, ""), "");
    rl_assert_text(list_labels((RlScale){0, 8, .kind = RL_SCALE_LOG2}, 4, ""), "");
}

static char *list_times(double low, double high, double most)
{
    return list_labels((RlScale){MARCH + low, MARCH + high, .kind = RL_SCALE_TIME}, most, "");
}

static void test_times(void)
{
    rl_assert_text(list_times(0, 29 * DAY, 5), "1 Mar|8 Mar|15 Mar|22 Mar|29 Mar");
    rl_assert_text(list_times(-DAY, DAY, 9), "28 Feb|1 Mar|2 Mar");
    rl_assert_text(list_times(-7 * HOUR, 13 * HOUR, 4), "18:00|1 Mar|06:00|12:00");
    rl_assert_text(list_times(0, 365 * DAY, 5), "Apr 2026|Jul 2026|Oct 2026|Jan 2027");
    rl_assert_text(list_times(0, 2200 * DAY, 4), "2028|2030|2032");
    rl_assert_text(list_times(0, 0, 4), "1 Mar");
}

static void test_rounding_out(void)
{
    RlScale seconds = {0.4, 9.1};
    rl_scale_round_out(&seconds, 5);
    g_assert_true(seconds.low == 0 && seconds.high == 10);
    RlScale threads = {3, 48, .kind = RL_SCALE_LOG2};
    rl_scale_round_out(&threads, 8);
    g_assert_true(threads.low == 2 && threads.high == 64);
}

static void test_ticks_stay_on_their_scale(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 2000; i++) {
        RlScale scale = {pow(10, g_rand_double_range(random, -3, 9)), .length = 100,
                         .kind = i % RL_SCALE_BAND};
        scale.high = scale.low * (1 + pow(10, g_rand_double_range(random, -3, 1)));
        double most = g_rand_double_range(random, 1, 12);
        g_autoptr(GArray) ticks = rl_scale_list_ticks(&scale, most, "");
        g_assert_cmpfloat(ticks->len, <=, most + 2);
        double last = -1e-6;
        for (guint tick = 0; tick < ticks->len; tick++) {
            double at = rl_scale_place(&scale, g_array_index(ticks, RlTick, tick).value);
            g_assert_true(at > last && at <= 100 + 1e-6);
            last = at;
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scale/places", test_places);
    g_test_add_func("/scale/numbers", test_numbers);
    g_test_add_func("/scale/times", test_times);
    g_test_add_func("/scale/rounding-out", test_rounding_out);
    g_test_add_func("/scale/ticks-stay-on-their-scale", test_ticks_stay_on_their_scale);
    return g_test_run();
}
