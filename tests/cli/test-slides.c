#include "rl-test-cli.h"

static void write_slides(RlTestFolder *folder, const char *sample, const char *options)
{
    g_autofree char *path = rl_test_sample_path(sample);
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strdup_printf("slides %s %s", quoted, options);
    rl_assert_text(rl_run_output(folder, arguments), "");
}

static gboolean has(RlTestFolder *folder, const char *name)
{
    return g_file_test(rl_test_folder_path(folder, name), G_FILE_TEST_EXISTS);
}

static void test_shorter_deck_replaces_longer(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "out/logo.svg", "mine");
    write_slides(folder, "amg", "--format svg -o out");
    g_assert_true(has(folder, "out/slide-06.svg"));
    write_slides(folder, "cloverleaf-clang", "--format svg -o out");
    g_assert_true(has(folder, "out/slide-04.svg"));
    g_assert_false(has(folder, "out/slide-05.svg"));
    g_assert_true(has(folder, "out/logo.svg"));

    rl_test_folder_write(folder, "out/slide-02.svg", "edited");
    rl_assert_refused(folder, "slides ok.txt --format svg -o out", "slide-02.svg");
    rl_assert_text(rl_run_read_file(folder, "out/slide-02.svg"), "edited");
}

static void test_markdown(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    write_slides(folder, "amg", "--scale 0.2 -o 'my (1).md'");
    g_autofree char *text = rl_run_read_file(folder, "my (1).md");
    rl_assert_holds(text, "](my%20%281%29-images/slide-01.png)");
    rl_assert_holds(text, "kmp_flag_64\\<");
    g_assert_true(has(folder, "my (1)-images/slide-01.png"));
}

static void test_failure_leaves_nothing(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_assert_refused(folder, "slides ok.txt --scale 100 -o deck.md", "limit");
    g_assert_false(has(folder, "deck.md"));
    g_assert_false(has(folder, "deck-images"));
    rl_assert_refused(folder, "slides ok.txt -o deck.png", "--format");
    rl_assert_refused(folder, "slides ok.txt --baseline none -o deck.pdf", "none");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/slides/shorter-deck-replaces-longer", test_shorter_deck_replaces_longer);
    g_test_add_func("/slides/markdown", test_markdown);
    g_test_add_func("/slides/failure-leaves-nothing", test_failure_leaves_nothing);
    return g_test_run();
}
