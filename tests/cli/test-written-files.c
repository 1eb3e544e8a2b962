/* Every kind of file is written whole or not at all, and the same in every locale. */

#include "model/view/rl-corrections-json.h"
#include "review/file/rl-review-file.h"
#include "rl-test-cli.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A limit on the size of files stands in for a full disk. Unless SIGXFSZ is ignored, it kills. */
#define ROOM 20

static const struct {
    const char *command;
    const char *file;
} writes[] = {
    {"chart ok.txt -o out.svg", "out.svg"},
    {"chart ok.txt --kind bars -o out.png", "out.png"},
    {"chart ok.txt --kind stacked -o out.pdf", "out.pdf"},
    {"table ok.txt -o out.csv", "out.csv"},
    {"table ok.txt -o out.json", "out.json"},
    {"summary ok.txt -o out.md", "out.md"},
    {"slides ok.txt -o deck.pdf", "deck.pdf"},
    {"slides ok.txt --size 800x450 -o deck.md", "deck.md"},
    {"slides ok.txt --format svg -o deck", "deck/slide-01.svg"},
};

static GBytes *read_bytes(RlTestFolder *folder, const char *name)
{
    char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(rl_test_folder_path(folder, name), &bytes, &length, NULL));
    return g_bytes_new_take(bytes, length);
}

static void assert_holds_bytes(RlTestFolder *folder, const char *name, GBytes *expected)
{
    g_autoptr(GBytes) found = read_bytes(folder, name);
    g_assert_true(g_bytes_equal(found, expected));
}

static void test_command_cut_short(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(writes); i++) {
        g_test_message("%s", writes[i].command);
        g_free(rl_run_output(folder, writes[i].command));
        g_autoptr(GBytes) old = read_bytes(folder, writes[i].file);
        g_autofree char *command = g_strconcat(writes[i].command, " --baseline gcc", NULL);
        for (int kills = 0; kills < 2; kills++) {
            g_autoptr(GSubprocessLauncher) launcher = rl_run_prepare(folder, 0);
            rl_run_restrict(launcher, RLIMIT_FSIZE, ROOM);
            g_assert_true(signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN) != SIG_ERR);
            g_autoptr(RlRun) run = rl_run_launch(launcher, command);
            g_assert_cmpint(run->status, ==, kills ? -SIGXFSZ : 2);
            g_assert_true(kills || strstr(run->err, ": File too large"));
            assert_holds_bytes(folder, writes[i].file, old);
        }
    }
}

static gboolean save(const char *path, GError **error)
{
    g_autoptr(RlReview) review = rl_review_new((const char *[]){"/nonexistent", NULL});
    g_autoptr(RlCorrections) corrections =
        rl_corrections_edit(NULL, &(RlCorrection){RL_CORRECTION_SPLIT, RL_SUBJECT_SYMBOL, "f"}, 1);
    return rl_review_is_named(path) ? rl_review_save(review, path, error)
                                    : rl_corrections_save(corrections, path, error);
}

static int save_without_room(const char *path, gboolean kills)
{
    pid_t child = fork();
    g_assert_no_errno(child);
    if (child == 0) {
        g_autoptr(GError) error = NULL;
        (void)signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
        (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM, ROOM});
        _exit(!save(path, &error) && g_str_has_prefix(error->message, path) ? 2 : 0);
    }
    int status = 0;
    g_assert_no_errno(waitpid(child, &status, 0));
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void test_save_cut_short(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (const char *const *name = (const char *[]){"a.runlens", "a.json", NULL}; *name; name++) {
        const char *path = rl_test_folder_path(folder, *name);
        g_assert_true(save(path, NULL));
        g_autoptr(GBytes) old = read_bytes(folder, *name);
        g_assert_cmpint(save_without_room(path, FALSE), ==, 2);
        g_assert_cmpint(save_without_room(path, TRUE), ==, -SIGXFSZ);
        assert_holds_bytes(folder, *name, old);
    }
}

static void test_links_and_modes(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    const char *target = rl_test_folder_write(folder, "private", "old");
    const char *link = rl_test_folder_path(folder, "link");
    g_assert_no_errno(g_chmod(target, 0600));
    g_assert_no_errno(symlink(target, link));
    g_assert_true(save(link, NULL));
    g_free(rl_run_output(folder, "table ok.txt -o link"));
    GStatBuf status;
    g_assert_no_errno(g_stat(target, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0600);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));

    g_assert_no_errno(g_chmod(target, 0400));
    g_autoptr(GSubprocessLauncher) launcher = rl_run_prepare(folder, 0);
    rl_run_restrict(launcher, RLIMIT_CORE, 0);
    g_autoptr(RlRun) run = rl_run_launch(launcher, "table ok.txt -o link");
    rl_assert_holds(run->err, "link: Permission denied");
}

static void test_decimal_comma(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    g_autoptr(GSubprocessLauncher) launcher = rl_run_prepare(folder, 0);
    g_subprocess_launcher_unsetenv(launcher, "LC_ALL");
    g_subprocess_launcher_setenv(launcher, "LANG", "C", TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_NUMERIC", RL_TEST_COMMA_LOCALE, TRUE);
    g_subprocess_launcher_setenv(launcher, "LOCPATH", g_test_get_dir(G_TEST_BUILT), TRUE);

    /* Messages do follow the locale, which shows that it is in force. */
    g_assert_no_errno(truncate(rl_test_folder_write(folder, "big.runlens", ""), 100 << 20));
    g_autoptr(RlRun) refusal = rl_run_launch(launcher, "table big.runlens");
    rl_assert_holds(refusal->err, "64,0");

    for (guint i = 0; i < G_N_ELEMENTS(writes); i++) {
        g_test_message("%s", writes[i].command);
        g_autofree char *command = g_strconcat(writes[i].command, " --tie 2.5", NULL);
        g_free(rl_run_output(folder, command));
        g_autoptr(GBytes) usual = read_bytes(folder, writes[i].file);
        g_autoptr(RlRun) run = rl_run_launch(launcher, command);
        g_assert_cmpint(run->status, ==, 0);
        /* A PDF has the time at which it was made. */
        if (!g_str_has_suffix(writes[i].file, ".pdf"))
            assert_holds_bytes(folder, writes[i].file, usual);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* First, so that it forks before any thread starts. */
    g_test_add_func("/cli/written-files/save-cut-short", test_save_cut_short);
    g_test_add_func("/cli/written-files/command-cut-short", test_command_cut_short);
    g_test_add_func("/cli/written-files/links-and-modes", test_links_and_modes);
    g_test_add_func("/cli/written-files/decimal-comma", test_decimal_comma);
    return g_test_run();
}
