#include "rl-test-cli.h"

#include <json-glib/json-glib.h>
#include <unistd.h>

static void test_options(void)
{
    static const char *const cases[][2] = {
        {"cloverleaf-intel.txt --format json",
         "{\"name\": \"Math library\", \"label\": \"Math library\", \"module\": null, "
         "\"category\": \"math\", \"values\": [87.54, null, 30.49]}"},
        {"cloverleaf-intel.txt --format csv --group function",
         "\nadvec_mom_kernel,binary,application,21.28,10.19,16.35\n"},
        {"cloverleaf-intel.txt --format csv --builds icx_2,orig", ",icx_2,orig\nMath library,"},
        {"cloverleaf-intel.txt --format csv --builds 'icx_2, orig'", ",16.35,21.28\n"},
        {"amg.txt --format csv --group category", "\nopenmp,,openmp,4.41,0.15\n"},
        {"amg.txt --format tsv --top 1", "\t14.2\t14.07\nEverything else\t"},
        {"amg.txt --metric max-thread-time", "≥ marks the largest"},
        {". --report comd --format markdown", "\n| ljForce | 3.37 | 2.23 |\n"},
        {"cloverleaf-intel.txt --baseline icx_2", "gcc_14 is 2.44× faster than icx_2"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("table ", cases[i][0], NULL);
        g_autofree char *text = rl_run_output(NULL, arguments);
        rl_assert_holds(text, cases[i][1]);
    }
}

static void test_tie_band(void)
{
    g_autofree char *narrow = rl_run_output(NULL, "table amg.txt --top 1 --tie 2.5");
    g_autofree char *wide = rl_run_output(NULL, "table amg.txt --top 1 --tie 20");
    rl_assert_holds(narrow, "1.13× faster");
    g_assert_null(strstr(wide, "1.13× faster"));
}

static void test_every_row_by_default(void)
{
    g_autofree char *text =
        rl_run_output(NULL, "table cloverleaf-intel.txt --group symbol --format json");
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    g_assert_nonnull(root);
    JsonArray *rows = json_object_get_array_member(json_node_get_object(root), "rows");
    g_assert_cmpuint(json_array_get_length(rows), ==, 303);
}

static void test_unusual_build_names(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "a.txt",
                         "| Name | Module | Time (s) |\n|---|\n"
                         "| gcc -Wl | gcc -Wl,-O1 | référence |\n|---|\n"
                         "| f | binary | 1.00 | 2.00 | 3.00 |\n");
    rl_assert_text(
        rl_run_output(folder, "table a.txt --format tsv --builds 'gcc -Wl,-O1,référence'"),
        "name\tmodule\tcategory\tgcc -Wl,-O1\tréférence\nf\tbinary\tapplication\t2\t3\n");
}

static void test_warnings(void)
{
    static const char *const cases[][2] = {
        {"table comd.txt --metric gflops --format csv", "“GFLOP/s” was not measured in comd"},
        {"table comd.txt --filter zzz --format csv", "Nothing matches “zzz”"},
        {"table comd.txt missing.txt --format csv", "missing.txt: No such file"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlRun) run = rl_run(NULL, cases[i][0]);
        g_assert_cmpint(run->status, ==, 0);
        rl_assert_holds(run->err, cases[i][1]);
        g_assert_true(g_pattern_match_simple("name,module,category,*gcc_3,icx_1\n*", run->out));
    }
}

static void test_output_file(void)
{
    static const char csv[] = "name,module,category,orig,gcc\nsolve,binary,application,4,2.5\n";
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "a.json", "old");
    rl_assert_text(rl_run_output(folder, "table ok.txt -o a.CSV"), "");
    rl_assert_text(rl_run_output(folder, "table ok.txt -o a.json --format csv"), "");
    rl_assert_text(rl_run_read_file(folder, "a.CSV"), csv);
    rl_assert_text(rl_run_read_file(folder, "a.json"), csv);
    rl_assert_text(rl_run_output(folder, "table ok.txt -o - --format csv"), csv);
    rl_assert_refused(folder, "table ok.txt -o missing/a.csv", "missing/a.csv: ");
    rl_assert_refused(folder, "table ok.txt -o .", "not a regular file");
}

static void test_inputs_stay(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_autofree char *ok = rl_run_read_file(folder, "ok.txt");
    g_autofree char *bad = rl_run_read_file(folder, "bad.txt");
    g_assert_no_errno(symlink("ok.txt", rl_test_folder_path(folder, "link.svg")));
    rl_assert_refused(folder, "table ok.txt -o ./ok.txt", "is an input");
    rl_assert_refused(folder, "table . -o ok.txt", "is an input");
    rl_assert_refused(folder, "table . -o bad.txt", "is an input");
    rl_assert_refused(folder, "chart ok.txt -o link.svg", "is an input");
    rl_assert_text(rl_run_read_file(folder, "ok.txt"), ok);
    rl_assert_text(rl_run_read_file(folder, "bad.txt"), bad);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/table/options", test_options);
    g_test_add_func("/cli/table/tie-band", test_tie_band);
    g_test_add_func("/cli/table/every-row-by-default", test_every_row_by_default);
    g_test_add_func("/cli/table/unusual-build-names", test_unusual_build_names);
    g_test_add_func("/cli/table/warnings", test_warnings);
    g_test_add_func("/cli/table/output-file", test_output_file);
    g_test_add_func("/cli/table/inputs-stay", test_inputs_stay);
    return g_test_run();
}
