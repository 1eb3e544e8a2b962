#include "rl-test-cli.h"

static void test_beside_a_relative_path(void)
{
    g_autofree char *json = rl_run_output(NULL, "loops kernels --filter dot --format json");
    rl_assert_holds(json, "cannot prove it is safe to reorder");
    rl_assert_holds(json, "\"in-order\"");
    g_autofree char *text = rl_run_output(NULL, "loops kernels --filter dot");
    rl_assert_holds(text, "[gcc] Vectorised, but it still adds one number at a time");
}

static void test_given(void)
{
    g_autofree char *json = rl_run_output(
        NULL,
        "loops kernels --filter dot --builds clang --format json --remarks clang=kernels/icx");
    rl_assert_holds(json, "LOOP WAS VECTORIZED");
    g_assert_null(strstr(json, "reorder"));

    rl_assert_refused(NULL, "loops kernels --remarks kernels/icx", "a build and a path");
    rl_assert_refused(NULL, "loops kernels --remarks nvc=kernels/icx", "clang, gcc and icx");
    rl_assert_refused(NULL, "loops kernels --remarks gcc=gone", "gone: No such file");
    rl_assert_refused(NULL, "loops kernels --remarks gcc=kernels/source", "source: no remarks");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/remarks/beside-a-relative-path", test_beside_a_relative_path);
    g_test_add_func("/remarks/given", test_given);
    return g_test_run();
}
