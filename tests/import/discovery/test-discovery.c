#include "base/rl-limits.h"
#include "import/discovery/rl-discovery.h"
#include "support/rl-test.h"

#include <sys/stat.h>
#include <unistd.h>

#define TABLE "| Name | Module | Time (s) |\n| a |\n| f | m | 1 |\n"

/* Asserts what is found under the comma-separated @names: "report;" or "path: problem;" each. */
static void assert_finds(RlTestFolder *folder, const char *names, const char *pattern)
{
    g_auto(GStrv) relative = g_strsplit(names, ",", -1);
    g_autofree const char **paths = g_new0(const char *, g_strv_length(relative) + 1);
    for (guint i = 0; relative[i]; i++)
        paths[i] = rl_test_folder_path(folder, relative[i]);

    g_autoptr(GPtrArray) finds = rl_test_discover(paths);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < finds->len; i++) {
        const RlFind *find = finds->pdata[i];
        const RlSource *source = find->sources->pdata[0];
        g_string_append_printf(
            found, "%s;",
            !source->problem ? find->name : source->problem->message + strlen(folder->path) + 1);
    }
    if (!g_pattern_match_simple(pattern, found->str))
        g_error("“%s” is not “%s”", found->str, pattern);
}

static void test_folder(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *tables[] = {"r/run10.txt", "r/run2.txt", "r/a/deep", "r/.hidden.txt", "r/old.txt~"};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        rl_test_folder_write(folder, tables[i], TABLE);
    rl_test_folder_write(folder, "r/README.txt", "Notes");
    rl_test_folder_write(folder, "r/job.sh", "true");
    rl_test_folder_write(folder, "r/run3.txt", "");
    assert_finds(folder, "r", "run2;r/run3.txt:1: the file is empty;run10;deep;");
}

static void test_namesakes(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *tables[] = {"r/b.md", "r/b.txt", "r/data/a.txt", "r/new/a.txt"};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        rl_test_folder_write(folder, tables[i], TABLE);
    assert_finds(folder, "r", "b.md;b.txt;data/a;new/a;");
}

static void test_nothing_opens_twice(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "r/sub/a.txt", TABLE);
    g_assert_no_errno(symlink("..", rl_test_folder_path(folder, "r/sub/loop")));
    g_assert_no_errno(symlink("a.txt", rl_test_folder_path(folder, "r/sub/b.txt")));
    assert_finds(folder, "r,r", "a;");
    assert_finds(folder, "r,r/sub/a.txt", "a;");
    assert_finds(folder, "r/sub/a.txt,r", "a;");
    assert_finds(folder, "r/sub,r", "a;");
}

static void test_named_paths_are_answered(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "r/job.sh", "true");
    rl_test_folder_write(folder, "good/job.sh", "true");
    rl_test_folder_write(folder, "good/a.txt", TABLE);
    g_assert_no_errno(mkfifo(rl_test_folder_path(folder, "fifo"), 0600));
    assert_finds(folder, "r", "r: no reports are in this folder;");
    assert_finds(folder, "good,good/job.sh", "a;good/job.sh:1: this seems to be *");
    assert_finds(folder, "missing", "missing: No such file or directory;");
    assert_finds(folder, "fifo", "fifo: not a regular file;");
}

static void test_depth_limit(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(GString) name = g_string_new("a.txt");
    for (guint depth = 0; depth < RL_MAX_FOLDER_DEPTH + 2; depth++)
        g_string_prepend(name, "d/");
    rl_test_folder_write(folder, name->str, TABLE);
    assert_finds(folder, "d/d", "a;");
    assert_finds(folder, "d", "d/*: the folder is 33 levels deep; the limit is 32;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/discovery/folder", test_folder);
    g_test_add_func("/discovery/namesakes", test_namesakes);
    g_test_add_func("/discovery/nothing-opens-twice", test_nothing_opens_twice);
    g_test_add_func("/discovery/named-paths-are-answered", test_named_paths_are_answered);
    g_test_add_func("/discovery/depth-limit", test_depth_limit);
    return g_test_run();
}
