#include "render/tables/rl-table-json.h"
#include "render/tables/rl-table.h"
#include "support/rl-test.h"

#include <json-glib/json-glib.h>

static const char table[] = "| Name | Module | Time (s) |\n|---|\n| orig | gcc |\n|---|\n"
                            "| solve._omp_fn.1 | binary | 4.10 | 1.00 |\n"
                            "| solve._omp_fn.2 | binary | 0.20 | 1.00 |\n"
                            "| exp | libm.so.6 | 0.00 | NA |\n";

static char *write_table(const RlExporter *format, const char *expanded_key)
{
    g_autoptr(RlReport) report = rl_test_report(table);
    const char *expanded[] = {expanded_key, NULL};
    g_autoptr(RlComparison) comparison = rl_test_compare(
        report, "grouping", RL_GROUPING_FUNCTION, "expanded", expanded, "top", RL_TOP_ALL, NULL);
    return rl_table_write(comparison, format);
}

static void test_text(void)
{
    g_autofree char *text = write_table(&rl_text_exporter, NULL);
    g_assert_true(g_str_has_prefix(text, "table · gcc is 2.15× faster"));
    g_assert_nonnull(strstr(text, "\n\nTime (s)         orig     gcc\n"
                                  "solve            4.30    2.00\n"
                                  "exp (libm.so.6)  0.00  absent\n"
                                  "Total            4.30    2.00\n\n"));
}

static void test_absent_is_not_zero(void)
{
    rl_assert_text(write_table(&rl_csv_exporter, NULL), "name,module,category,orig,gcc\n"
                                                        "solve,binary,application,4.3,2\n"
                                                        "exp,libm.so.6,math,0,\n");
    g_autofree char *json = write_table(&rl_json_exporter, NULL);
    g_assert_nonnull(strstr(json, "\"values\": [4.3, 2]"));
    g_assert_nonnull(strstr(json, "\"values\": [0, null]"));
}

static void test_members_are_not_counted_twice(void)
{
    const RlExporter *formats[] = {&rl_csv_exporter, &rl_json_exporter};
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *closed = write_table(formats[i], NULL);
        rl_assert_text(write_table(formats[i], "function::solve"), closed);
    }
    g_autofree char *markdown = write_table(&rl_markdown_exporter, "function::solve");
    g_assert_nonnull(strstr(markdown, "\n| · solve.\\_omp_fn.1 | 4.10 | 1.00 |\n"));
}

static char *write_pair(const char *name, const RlExporter *format)
{
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    rl_table_grid_add_column(grid, "name", FALSE);
    rl_table_grid_add_column(grid, "-O3", TRUE);
    rl_table_grid_add_cell(grid, name);
    rl_table_grid_add_cell(grid, "-1");
    return rl_table_grid_write(grid, format);
}

static const char *get_head(const RlExporter *format)
{
    if (format == &rl_text_exporter)
        return "name  -O3\n";
    if (format == &rl_markdown_exporter)
        return "| name | -O3 |\n|---|--:|\n";
    return format == &rl_csv_exporter ? "name,'-O3\n" : "name\t'-O3\n";
}

static void test_names_stay_text(void)
{
    static const struct {
        const RlExporter *format;
        const char *name;
        const char *line;
    } cases[] = {
        {&rl_csv_exporter, "@plt_start@", "'@plt_start@,-1\n"},
        {&rl_csv_exporter, "=1+1", "'=1+1,-1\n"},
        {&rl_csv_exporter, "'=1", "''=1,-1\n"},
        {&rl_csv_exporter, "\t+1", "' +1,-1\n"},
        {&rl_csv_exporter, "=f(\"a\", b)", "\"'=f(\"\"a\"\", b)\",-1\n"},
        {&rl_csv_exporter, "a;=1", "\"a;=1\",-1\n"},
        {&rl_tsv_exporter, "=a\tb\nc", "'=a b c\t-1\n"},
        {&rl_markdown_exporter, "operator|<T*>", "| operator\\|\\<T\\*\\> | -1 |\n"},
        {&rl_markdown_exporter, "__a_b__", "| \\_\\_a_b\\_\\_ | -1 |\n"},
        {&rl_markdown_exporter, "[a](b)&lt;\\", "| \\[a\\](b)\\&lt;\\\\ | -1 |\n"},
        {&rl_text_exporter, "\033[2J", " [2J   -1\n"},
        {&rl_text_exporter, "計算", "計算   -1\n"},
        {&rl_text_exporter, "e\u0301", "e\u0301      -1\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *expected = g_strconcat(get_head(cases[i].format), cases[i].line, NULL);
        rl_assert_text(write_pair(cases[i].name, cases[i].format), expected);
    }
}

static void test_long_names(void)
{
    g_autofree char *name = g_strnfill(200, 'x');
    g_autofree char *input = g_strdup_printf("%s| %s | binary | 1.00 | 1.00 |\n", table, name);
    g_autoptr(RlReport) report = rl_test_report(input);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autofree char *text = rl_table_write(comparison, &rl_text_exporter);
    g_autofree char *csv = rl_table_write(comparison, &rl_csv_exporter);
    g_autofree char *shortened = g_strdup_printf("\n%.30s…%.29s  1.00", name, name);
    g_assert_nonnull(strstr(text, shortened));
    g_assert_nonnull(strstr(csv, name));
}

static void test_json_round_trip(void)
{
    static const char name[] = "\"a\\b\"\n\x1f\x7f é 計";
    RlJsonWriter json = rl_json_start();
    rl_json_add_string(&json, "name", name);
    rl_json_add_string(&json, "bytes", "a\xff");
    rl_json_add_number(&json, "infinite", INFINITY);
    g_autofree char *text = rl_json_finish(&json);
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    g_assert_nonnull(root);
    JsonObject *object = json_node_get_object(root);
    g_assert_cmpstr(json_object_get_string_member(object, "name"), ==, name);
    g_assert_cmpstr(json_object_get_string_member(object, "bytes"), ==, "a\uFFFD");
    g_assert_true(json_object_get_null_member(object, "infinite"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/table/text", test_text);
    g_test_add_func("/render/table/absent-is-not-zero", test_absent_is_not_zero);
    g_test_add_func("/render/table/members", test_members_are_not_counted_twice);
    g_test_add_func("/render/table/names-stay-text", test_names_stay_text);
    g_test_add_func("/render/table/long-names", test_long_names);
    g_test_add_func("/render/table/json-round-trip", test_json_round_trip);
    return g_test_run();
}
