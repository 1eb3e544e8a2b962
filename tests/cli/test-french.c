#include "rl-test-cli.h"

#include "render/tables/rl-table-sheet.h"

#include <libintl.h>
#include <locale.h>

/* gettext ignores LANGUAGE in the C locale, so the tests' own locale stands in for a French one. */
static char *run_in_french(const RlTestFolder *folder, const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", RL_TEST_COMMA_LOCALE, TRUE);
    g_subprocess_launcher_setenv(launcher, "LOCPATH", g_test_get_dir(G_TEST_BUILT), TRUE);
    g_subprocess_launcher_setenv(launcher, "LANGUAGE", "fr", TRUE);
    g_autoptr(RlRun) run = rl_run_launch(launcher, arguments);
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    return g_steal_pointer(&run->out);
}

static void test_finding(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_autofree char *text = run_in_french(folder, "summary ok.txt");
    rl_assert_holds(text, "gcc est 1,60× plus rapide que orig, soit un gain de 1,50");
}

static char *without_sentences(const char *json)
{
    g_autoptr(GRegex) sentence =
        g_regex_new("(\"(?:headline|text|label)\": )\"[^\"]*\"", 0, 0, NULL);
    return g_regex_replace(sentence, json, -1, 0, "\\1", 0, NULL);
}

static void test_data_is_unchanged(void)
{
    const char *commands[] = {"summary amg.txt --format csv", "summary amg.txt --format json",
                              "table amg.txt --format csv", "table amg.txt --format json"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *french = run_in_french(NULL, commands[i]);
        g_autofree char *english = rl_run_output(NULL, commands[i]);
        g_autofree char *expected = without_sentences(english);
        rl_assert_text(without_sentences(french), expected);
    }
}

/* Data files read in any language; Markdown, which is translated, reads in its own. */
static void test_files_read_back(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_free(run_in_french(folder, "slides ok.txt -o deck.runlens"));
    g_free(run_in_french(folder, "table ok.txt -o table.csv"));
    g_free(run_in_french(folder, "table ok.txt -o table.md"));
    const char *solve = "\"values\": [4, 2.5]";
    g_autofree char *review = rl_run_output(folder, "table deck.runlens --format json");
    rl_assert_holds(review, solve);
    g_autofree char *csv = rl_run_output(folder, "table table.csv --format json");
    rl_assert_holds(csv, solve);
    g_autofree char *markdown = run_in_french(folder, "table table.md --format json");
    rl_assert_holds(markdown, solve);
}

static void test_unit(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "cpu.csv", "Time (CPU s),orig,gcc\nsolve,4,2.5\n");
    g_free(run_in_french(folder, "table cpu.csv -o table.md"));
    g_autofree char *markdown = rl_run_read_file(folder, "table.md");
    rl_assert_holds(markdown, "| Temps (s CPU) |");
    g_autofree char *json = run_in_french(folder, "table table.md --format json");
    rl_assert_holds(json, "\"unit\": \"CPU s\"");
}

static void test_sheet_of_the_window(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("amg");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", 5, NULL);
    g_autofree char *english = rl_table_sheet_write(comparison, &rl_csv_exporter);

    g_autofree char *catalogues = g_test_build_filename(G_TEST_BUILT, "..", "po", NULL);
    g_setenv("LOCPATH", g_test_get_dir(G_TEST_BUILT), TRUE);
    g_setenv("LANGUAGE", "fr", TRUE);
    g_assert_nonnull(setlocale(LC_ALL, RL_TEST_COMMA_LOCALE));
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_autofree char *markdown = rl_table_sheet_write(comparison, &rl_markdown_exporter);
    rl_assert_holds(markdown, "gcc_default Écart");
    rl_assert_text(rl_table_sheet_write(comparison, &rl_csv_exporter), english);
    g_assert_nonnull(setlocale(LC_ALL, "C"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/french/finding", test_finding);
    g_test_add_func("/cli/french/data-is-unchanged", test_data_is_unchanged);
    g_test_add_func("/cli/french/files-read-back", test_files_read_back);
    g_test_add_func("/cli/french/unit", test_unit);
    g_test_add_func("/cli/french/sheet-of-the-window", test_sheet_of_the_window);
    return g_test_run();
}
