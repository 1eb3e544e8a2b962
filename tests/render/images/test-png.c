#include "base/rl-error.h"
#include "render/rl-export.h"
#include "support/rl-test-scene.h"

#define ZLIB_MEMORY_ERROR (-4)

/* libpng calls this in place of zlib's own, and so finds no memory to compress with. */
G_MODULE_EXPORT int deflateInit2_(void);
int deflateInit2_(void)
{
    return ZLIB_MEMORY_ERROR;
}

static void test_failure_of_libpng_is_an_error(void)
{
    g_autoptr(RlReport) report = rl_test_grid_report(3, 2);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_export_encode(RL_CHART_SUBJECT(comparison), &RL_EXPORT_DEFAULTS, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_cmpstr(error->message, ==, "The PNG could not be made: insufficient memory");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/png/failure-of-libpng-is-an-error", test_failure_of_libpng_is_an_error);
    return g_test_run();
}
