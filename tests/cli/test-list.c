#include "rl-test-cli.h"

#include <json-glib/json-glib.h>

static JsonArray *get_list(JsonNode *root, const char *key)
{
    g_assert_nonnull(root);
    return json_object_get_array_member(json_node_get_object(root), key);
}

static void test_samples(void)
{
    static const int symbols[] = {265, 175, 303, 120, 80};
    g_autofree char *text = rl_run_output(NULL, "list . --format json");
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    JsonArray *reports = get_list(root, "reports");
    g_assert_cmpuint(json_array_get_length(reports), ==, G_N_ELEMENTS(symbols) + 1);
    rl_assert_holds(text, "{\"name\": \"kernels\"");
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++) {
        JsonObject *report = json_array_get_object_element(reports, i);
        g_assert_cmpstr(json_object_get_string_member(report, "name"), ==, rl_test_samples[i]);
        g_assert_cmpint(json_object_get_int_member(report, "symbols"), ==, symbols[i]);
    }
    g_assert_cmpuint(json_array_get_length(get_list(root, "problems")), ==, 0);
    rl_assert_holds(text, "{\"name\": \"comd\", \"path\": \"./comd.txt\", \"format\": \"table\", "
                          "\"builds\": [\"gcc_3\", \"icx_1\"], \"symbols\": 120, ");
}

static void test_text_and_csv(void)
{
    rl_assert_text(rl_run_output(NULL, "list comd.txt"),
                   "Report  Format  Symbols  Builds        Path\n"
                   "comd    table       120  gcc_3, icx_1  comd.txt\n");
    rl_assert_text(rl_run_output(NULL, "list --format csv -- comd.txt"),
                   "name,format,symbols,builds,path\n"
                   "comd,table,120,\"gcc_3, icx_1\",comd.txt\n");
}

static void test_one_bad_file(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_autoptr(RlRun) run = rl_run(folder, "list bad.txt ok.txt --format json");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_true(g_str_has_prefix(run->err, "bad.txt:5: "));

    g_autoptr(JsonNode) root = json_from_string(run->out, NULL);
    g_assert_cmpuint(json_array_get_length(get_list(root, "reports")), ==, 1);
    JsonObject *problem = json_array_get_object_element(get_list(root, "problems"), 0);
    g_assert_cmpstr(json_object_get_string_member(problem, "path"), ==, "bad.txt");
    g_assert_cmpstr(json_object_get_string_member(problem, "message"), ==, g_strchomp(run->err));
}

static void test_nothing_readable(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_assert_refused(folder, "list bad.txt", "no report could be read");
    rl_assert_refused(folder, "list 'no\033[2Jfile'", "no [2Jfile: No such file");

    g_autoptr(RlRun) run = rl_run(folder, "list bad.txt --format json");
    g_autoptr(JsonNode) root = json_from_string(run->out, NULL);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpuint(json_array_get_length(get_list(root, "problems")), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/list/samples", test_samples);
    g_test_add_func("/cli/list/text-and-csv", test_text_and_csv);
    g_test_add_func("/cli/list/one-bad-file", test_one_bad_file);
    g_test_add_func("/cli/list/nothing-readable", test_nothing_readable);
    return g_test_run();
}
