#include "base/rl-parallel.h"

#define PER_SHARE 7
#define N_INNER 30

static void count(guint first, guint end, gpointer data)
{
    g_assert_cmpuint(first % PER_SHARE, ==, 0);
    g_assert_cmpuint(end - first, >, 0);
    g_assert_cmpuint(end - first, <=, PER_SHARE);
    for (guint i = first; i < end; i++)
        g_atomic_int_inc((int *)data + i);
}

static void assert_each_once(guint n_items)
{
    g_autofree int *counts = g_new0(int, n_items + 1);
    rl_parallel_for(n_items, PER_SHARE, count, counts);
    for (guint i = 0; i <= n_items; i++)
        g_assert_cmpint(counts[i], ==, i < n_items);
}

static void test_each_item_once(void)
{
    for (guint n_items = 0; n_items < 200; n_items++)
        assert_each_once(n_items);
}

static void nest(guint first, guint end, gpointer unused)
{
    assert_each_once(N_INNER);
}

static void test_nested(void)
{
    rl_parallel_for(100, 1, nest, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/parallel/each-item-once", test_each_item_once);
    g_test_add_func("/parallel/nested", test_nested);
    return g_test_run();
}
