#include "support/rl-test.h"

#define BLOCK                                                                                      \
    "| Run a | Run b |\n| - a.c: 1-2\n- a.c: 5-9\n| | - b.c: 3-4\n|\n"                             \
    "| ASM Fct ID | Time (s) | ASM Fct ID | Time (s) |\n|---|\n"
#define TABLE                                                                                      \
    "| Name | Module | Time (s) |\n| a | b |\n"                                                    \
    "| f | m | 1.00 | 2.00 |\n| g | m | 3.00 | 2.00 |\n| h | m | NA | 4.00 |\n"

static void test_only_a_unique_symbol_gets_lines(void)
{
    g_autoptr(RlReport) report =
        rl_test_report(BLOCK "| 7 | 1.00 | 7 | 2.00 |\n| | 8 | 4.00 |\n" TABLE);
    g_assert_cmpuint(rl_report_get_n_symbols(report), ==, 3);
    g_assert_cmpstr(rl_report_get_source(report, 0, 0), ==, "a.c:1-2,a.c:5-9");
    g_assert_cmpstr(rl_report_get_source(report, 2, 1), ==, "b.c:3-4");
    g_assert_null(rl_report_get_source(report, 0, 1));
    g_assert_null(rl_report_get_source(report, 1, 1));
    g_assert_null(rl_report_get_source(report, 1, 0));
}

static void test_first_empty_cell_is_dropped(void)
{
    g_autoptr(RlReport) report = rl_test_report(BLOCK "| 8 | 4.00 |\n| 9 | 3.00 | |\n" TABLE);
    g_assert_cmpstr(rl_report_get_source(report, 2, 1), ==, "b.c:3-4");
    g_assert_cmpstr(rl_report_get_source(report, 1, 0), ==, "a.c:1-2,a.c:5-9");
}

static void test_cut_row(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_test_try_report(BLOCK "| 7 | 1.00 | 7 |\n" TABLE, &error));
    g_assert_true(g_str_has_suffix(error->message, ":8: a row of a source block is cut short"));
}

static void test_haccmk(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("haccmk");
    g_assert_cmpstr(rl_report_get_symbols(report)[0].name, ==, "Step10_orig");
    for (guint build = 0; build < 4; build++) {
        const char *lines = build % 2 == 0 ? "/*/Step10_orig.c:19-41"
                                           : "/*/Step10_orig.c:10-10,/*/Step10_orig.c:17-41";
        g_assert_true(g_pattern_match_simple(lines, rl_report_get_source(report, 0, build)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/source-blocks/unique-symbol", test_only_a_unique_symbol_gets_lines);
    g_test_add_func("/source-blocks/first-empty-cell", test_first_empty_cell_is_dropped);
    g_test_add_func("/source-blocks/cut-row", test_cut_row);
    g_test_add_func("/source-blocks/haccmk", test_haccmk);
    return g_test_run();
}
