#include "base/rl-format.h"
#include "support/rl-test.h"

#include <locale.h>

/* A figure lives only to the end of its statement. */
#define assert_figure(figure, expected) rl_assert_text(g_strdup((figure).text), expected)

static void test_figures(void)
{
    assert_figure(rl_format_number(-1.234, 2), "−1.23");
    assert_figure(rl_format_number(1e30, 2), "1e+30");
    assert_figure(rl_format_change(1.2, 2), "+1.20");
    assert_figure(rl_format_change(0.004, 2), "0.00");
    assert_figure(rl_format_change(-0.004, 2), "0.00");
    assert_figure(rl_format_seconds(4.26), "4.26 s");
    assert_figure(rl_format_quantity(35.45, rl_metric_get(RL_METRIC_COVERAGE)), "35.45%");
    assert_figure(rl_format_quantity(96, rl_metric_get(RL_METRIC_THREADS)), "96");
    assert_figure(rl_format_ratio(4.98), "4.98×");
    assert_figure(rl_format_ratio(9.999), "10.0×");
    assert_figure(rl_format_ratio(0.012), "0.012×");
    assert_figure(rl_format_share(0.055), "5.5%");
    assert_figure(rl_format_share(0.69), "69%");
    assert_figure(rl_format_data(0.1 + 0.2), "0.3");
    assert_figure(rl_format_data(-0.0), "0");
}

static void test_list(void)
{
    const char *names[] = {"a", "b", "c", "d", "e"};
    const char *expected[] = {"", "a", "a and b", "a, b and c", "a, b and 2 more"};
    for (guint n = 0; n < G_N_ELEMENTS(expected); n++)
        rl_assert_text(rl_format_list(names, n, 3), expected[n]);
}

static void test_printable(void)
{
    rl_assert_text(rl_format_printable("a\xE2\x80\xAEz\xE2\x80\xAC"), "a z ");
    rl_assert_text(rl_format_printable("a\tb\n\x1b[0m\u2028é\xff"), "a b  [0m é\uFFFD");
}

static void test_units_stay_with_numbers(void)
{
    rl_assert_text(rl_format_bind_units("2 CPU s, 4 CPU sockets, in CPU s"),
                   "2\u00A0CPU\u00A0s, 4 CPU sockets, in CPU s");
    rl_assert_text(rl_format_bind_units("4 s, 2 symbols and 1.5 s"),
                   "4\u00A0s, 2 symbols and 1.5\u00A0s");
}

static void test_following_the_locale(void)
{
    g_setenv("LOCPATH", g_test_get_dir(G_TEST_BUILT), TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, RL_TEST_COMMA_LOCALE));
    g_assert_cmpstr(rl_format_seconds(4.25).text, ==, "4.25 s");
    rl_format_follow_locale();
    g_assert_cmpstr(rl_format_seconds(4.25).text, ==, "4,25 s");
    g_assert_cmpstr(rl_format_data(4.25).text, ==, "4.25");
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
    rl_format_follow_locale();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/format/figures", test_figures);
    g_test_add_func("/format/list", test_list);
    g_test_add_func("/format/printable", test_printable);
    g_test_add_func("/format/units-stay-with-numbers", test_units_stay_with_numbers);
    g_test_add_func("/format/following-the-locale", test_following_the_locale);
    return g_test_run();
}
