#include "import/rl-cells.h"
#include "import/rl-plain-value.h"

static void assert_reads_as_strtod(const char *text)
{
    double value = -1;
    g_assert_true(rl_cell_read_value(text, &value, NULL));
    if (value != g_ascii_strtod(text, NULL))
        g_error("%s reads as %a, not %a", text, value, g_ascii_strtod(text, NULL));
}

static void test_random_decimals(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    guint n_fast = 0;
    for (guint round = 0; round < 200000; round++) {
        char text[32] = "";
        int length = g_rand_int_range(chance, 1, 26);
        int n_zeros = g_rand_boolean(chance) ? 0 : g_rand_int_range(chance, 0, length);
        for (int i = n_zeros; i < length; i++)
            text[i] = (char)g_rand_int_range(chance, '0', '9' + 1);
        memset(text, '0', n_zeros);
        int point = g_rand_int_range(chance, 1, length + 1);
        if (point < length)
            text[point] = '.';
        assert_reads_as_strtod(text);
        double value = 0;
        n_fast += rl_plain_value_scan(text, &value) != NULL;
    }
    g_assert_cmpuint(n_fast, >, FLT_EVAL_METHOD > 1 ? 0 : 100000);
}

static void test_edges(void)
{
    const char *const texts[] = {"0",
                                 "5.",
                                 ".5",
                                 "0.1",
                                 "1e3",
                                 "9007199254740992",
                                 "9007199254740993",
                                 "900719925474099.3",
                                 "18446744073709551617",
                                 "0.00000000000000000000001"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_reads_as_strtod(texts[i]);
}

static void test_other_texts(void)
{
    const char *const texts[] = {".", "1.2.3", "1,5", "-1", "0x10", "12s", "1:", "/1", "NAB"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        double value = 0;
        g_assert_false(rl_cell_read_value(texts[i], &value, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plain-value/random", test_random_decimals);
    g_test_add_func("/plain-value/edges", test_edges);
    g_test_add_func("/plain-value/other-texts", test_other_texts);
    return g_test_run();
}
