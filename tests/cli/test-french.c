#include "rl-test-cli.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/french/finding", test_finding);
    g_test_add_func("/cli/french/data-is-unchanged", test_data_is_unchanged);
    g_test_add_func("/cli/french/files-read-back", test_files_read_back);
    return g_test_run();
}
