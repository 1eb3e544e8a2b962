#include "base/rl-error.h"
#include "import/rl-csv.h"
#include "support/rl-test.h"

static gboolean add_row(GPtrArray *cells, guint line, gpointer shown, GError **error)
{
    if (rl_csv_find_column(cells, "refuse") >= 0)
        return rl_fail(error, RL_ERROR_INPUT, "refused");
    g_string_append_printf(shown, "%u:", line);
    for (guint i = 0; i < cells->len; i++)
        g_string_append_printf(shown, "[%s]", (char *)cells->pdata[i]);
    return TRUE;
}

static char *parse(const char *text, char delimiter, RlCsvQuoting quoting)
{
    GString *shown = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!rl_csv_parse(text, "t.csv", delimiter, quoting, add_row, shown, &error))
        g_string_append_printf(shown, " %s", error->message);
    return g_string_free(shown, FALSE);
}

static void test_rows(void)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"a,b\nc,d", "1:[a][b]2:[c][d]"},
        {"a\r\n\r\n \r\nb\rc\r\n", "1:[a]4:[b]5:[c]"},
        {",\n a , b ,\n", "1:[][]2:[a][b][]"},
        {"\"a,\"\"b\"\"\",\"c\n\nd\"\ne", "1:[a,\"b\"][c\n\nd]4:[e]"},
        {"5\" disk,\"a\"", "1:[5\" disk][a]"},
        {"a\n\n\"b\nc\n", "1:[a] t.csv:3: a quote is never closed"},
        {"a\nrefuse\nb\n", "1:[a] t.csv:2: refused"},
        {"a\nrefuse", "1:[a] t.csv:2: refused"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_text(parse(cases[i][0], ',', RL_CSV_QUOTED), cases[i][1]);
}

static void test_dialects(void)
{
    rl_assert_text(parse("\t\na\t\tb,c\n", '\t', RL_CSV_QUOTED), "1:[][]2:[a][][b,c]");
    rl_assert_text(parse("\"a;b\nc\"\n", ';', RL_CSV_UNQUOTED), "1:[\"a][b]2:[c\"]");
}

static void test_file(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_write(folder, "t.csv", "\xEF\xBB\xBF\"x\";é\n");
    g_autoptr(GString) shown = g_string_new(NULL);
    g_autoptr(RlTree) tree = rl_tree_new();
    g_assert_true(rl_csv_read(tree, path, ';', RL_CSV_QUOTED, add_row, shown, NULL));
    g_assert_cmpstr(shown->str, ==, "1:[x][é]");
    g_assert_false(rl_csv_read(tree, folder->path, ';', RL_CSV_QUOTED, add_row, shown, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/csv/rows", test_rows);
    g_test_add_func("/csv/dialects", test_dialects);
    g_test_add_func("/csv/file", test_file);
    return g_test_run();
}
