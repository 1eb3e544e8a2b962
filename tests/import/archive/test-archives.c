#include "import/archive/rl-contents.h"
#include "import/rl-disk-path.h"
#include "support/rl-test-results.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#define TABLE "function,gcc (s),icx (s)\nsolve,6,5\n"
#define FUNCTIONS "module;function_name;time_s;\napp;relax;2;\n"

typedef struct {
    const char *name;
    /* Or, after "->" and "=>", the target of a symbolic and of a hard link. */
    const char *text;
    /* If not that of the text. */
    gsize size;
} Member;

#define MEMBERS(...) ((const Member[]){__VA_ARGS__, {NULL}})

static struct archive *start_archive(const char *path, const char *options)
{
    struct archive *archive = archive_write_new();
    if (strstr(path, ".txt.")) {
        g_autofree char *filter =
            g_strconcat(strrchr(path, '.') + 1, g_str_has_suffix(path, "gz") ? "ip" : "", NULL);
        archive_write_set_format_raw(archive);
        g_assert_cmpint(archive_write_add_filter_by_name(archive, filter), ==, ARCHIVE_OK);
    } else if (g_str_has_suffix(path, ".zst")) {
        archive_write_set_format_pax_restricted(archive);
        archive_write_add_filter_zstd(archive);
    } else {
        g_assert_cmpint(archive_write_set_format_filter_by_ext(archive, path), ==, ARCHIVE_OK);
    }
    archive_write_set_passphrase(archive, "secret");
    g_assert_cmpint(archive_write_set_options(archive, options), ==, ARCHIVE_OK);
    g_assert_cmpint(archive_write_open_filename(archive, path), ==, ARCHIVE_OK);
    return archive;
}

static void add_member(struct archive *archive, const Member *member)
{
    struct archive_entry *entry = archive_entry_new();
    gboolean is_symbolic = g_str_has_prefix(member->text, "->");
    gsize size = member->size > 0 ? member->size : strlen(member->text);
    archive_entry_set_pathname(entry, member->name);
    archive_entry_set_mode(entry, (is_symbolic ? AE_IFLNK : AE_IFREG) | 0644);
    if (is_symbolic)
        archive_entry_set_symlink(entry, member->text + 2);
    else if (g_str_has_prefix(member->text, "=>"))
        archive_entry_set_hardlink(entry, member->text + 2);
    else
        archive_entry_set_size(entry, (la_int64_t)size);
    g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
    if (archive_entry_size(entry) > 0)
        archive_write_data(archive, member->text, size);
    archive_entry_free(entry);
}

/* The end of @name tells the format. */
static const char *pack(RlTestFolder *folder, const char *name, const Member *members)
{
    const char *path = rl_test_folder_write(folder, name, "");
    struct archive *archive =
        start_archive(path, strstr(name, "locked") ? "zip:encryption=zipcrypt" : "");
    for (; members->name; members++)
        add_member(archive, members);
    g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
    return path;
}

static const char *pack_file(RlTestFolder *folder, const char *name, const char *file)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(file, &bytes, &size, NULL));
    return pack(folder, name, MEMBERS({strrchr(file, '/') + 1, bytes, size}));
}

static void assert_problem(RlTestFolder *folder, const char *name, const char *pattern)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, name);
    rl_assert_text(rl_test_describe(collection), " !");
    const char *message = rl_collection_get_problem(collection, 0)->message;
    if (!strstr(message, name) || !g_pattern_match_simple(pattern, message))
        g_error("“%s” is not “%s”", message, pattern);
}

static char *read_text(const char *archive, const char *member)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autofree char *path = g_build_filename(archive, member, NULL);
    return rl_tree_read_text(tree, path, G_MAXINT, NULL);
}

static void test_formats(void)
{
    static const char *const names[] = {"a.tar",    "a.tar.gz",  "a.tgz", "a.tar.bz2",
                                        "a.tar.xz", "a.tar.zst", "a.zip"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        pack(folder, names[i],
             MEMBERS({"out/oneview_runs/gcc_1/oneview_results/shared/lprof/lprof_functions.csv",
                      FUNCTIONS},
                     {"out/oneview_runs/orig/oneview_results/shared/lprof/lprof_functions.csv",
                      FUNCTIONS},
                     {"out/qaas_compilers.csv", "compiler,option #,flags\ngcc,1,-O3\n"},
                     {"__MACOSX/out/._times.csv", "notes"}, {"./out/times.txt", TABLE}));
        rl_assert_loads(folder, names[i], "times(gcc,icx) out(orig_default,gcc_1)");
    }
}

static void test_in_folder(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    pack(folder, "study/aocc.txt.xz", MEMBERS({"", "main;f 4\n"}));
    pack(folder, "study/gcc.txt.gz", MEMBERS({"", "main;f 5\n"}));
    pack(folder, "study/icx.tar.gz", MEMBERS({"perf.folded", "main;f 6\n"}));
    pack(folder, "study/nvc.zip", MEMBERS({"nvc/perf.folded", "main;f 7\n"}));
    pack(folder, "study/sources.tgz", MEMBERS({"main.c", "int main;\n"}));
    rl_assert_loads(folder, "study", "study(aocc,gcc,icx,nvc)");
    rl_assert_loads(folder, "study/icx.tar.gz,study/nvc.zip", "study(icx,nvc)");

    rl_test_folder_write(folder, "study/gcc.txt", "main;f 5\n");
    rl_test_folder_write(folder, "study/nvc/perf.folded", "main;f 7\n");
    rl_assert_loads(folder, "study", "study(aocc,gcc,icx,nvc)");
}

static void test_names_and_links(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autofree char *outside =
        g_strconcat("->", rl_test_folder_write(folder, "outside.csv", TABLE), NULL);
    const char *path =
        pack(folder, "a.tar",
             MEMBERS({"../../up", "1"}, {"//root", "2"}, {"d/file", "old"}, {"d/file", "3"},
                     {"d/hard", "=>d/file"}, {"e", "->d"}, {"d/soft", "->../e/file"},
                     {"absolute.csv", outside}, {"relative.csv", "->../outside.csv"},
                     {"hard.csv", "=>../outside.csv"}, {"loop", "->loop"}, {"d/top", "->.."}));
    static const char *const cases[][2] = {{"up", "1"},     {"root", "2"},    {"d/hard", "3"},
                                           {"e/soft", "3"}, {"absolute.csv"}, {"relative.csv"},
                                           {"hard.csv"},    {"loop"},         {"d/file/more"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_text(read_text(path, cases[i][0]), cases[i][1]);
    assert_problem(folder, "a.tar", "*no reports are in this archive");
}

static void test_read_once(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = pack(folder, "a.tgz", MEMBERS({"run/a.c", "one"}));
    g_autofree char *member = g_build_filename(path, "run/a.c", NULL);
    g_autoptr(RlTree) first = rl_tree_new();
    g_autoptr(RlTree) second = rl_tree_new();
    g_autofree char *identity = rl_tree_dup_identity(first, member);
    g_assert_nonnull(identity);
    rl_assert_text(rl_tree_dup_identity(second, member), identity);

    pack(folder, "a.tgz", MEMBERS({"run/a.c", "another"}));
    rl_assert_text(read_text(path, "run/a.c"), "another");
    rl_assert_text(rl_tree_read_text(first, member, G_MAXINT, NULL), "one");
}

static void test_what_is_kept(void)
{
    const gsize size = 5 << 20;
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autofree char *zeros = g_malloc0(size);
    g_autofree char *recording = g_malloc0(size);
    g_strlcpy(recording, "PERFILE2", size);
    g_autofree char *output = g_strnfill(size, 'x');
    const char *path = pack(
        folder, "a.tar.zst",
        MEMBERS({"program", zeros, size}, {"output.txt", output}, {"perf.data", recording, size}));
    g_auto(RlStretch) packed = {0};
    RlUsage usage = {0};
    g_assert_true(rl_stretch_init_file(&packed, path, NULL));
    g_autoptr(RlContents) members = rl_contents_read(&packed, &usage, NULL);
    g_assert_cmpint(usage.kept, ==, size);
    g_assert_null(read_text(path, "output.txt"));

    g_autoptr(RlTree) tree = rl_tree_new();
    g_autofree char *member = g_build_filename(path, "perf.data", NULL);
    RlDiskPath *copy = rl_tree_dup_disk_path(tree, member, NULL);
    g_autofree char *parent = g_path_get_dirname(copy->path);
    g_autoptr(GMappedFile) file = g_mapped_file_new(copy->path, FALSE, NULL);
    g_assert_cmpmem(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), recording,
                    size);
    GStatBuf status;
    g_assert_no_errno(g_stat(parent, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0700);
    rl_disk_path_free(copy);
    g_assert_false(g_file_test(parent, G_FILE_TEST_EXISTS));
}

static void test_refusals(void)
{
    static const struct {
        const char *name;
        goffset size;
    } cuts[] = {{"a.tar", 520}, {"b.tar", 1024},  {"a.tgz", 90}, {"a.tar.xz", 90},
                {"a.zip", 120}, {"a.txt.gz", 30}, {"b.tgz", 0}};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(cuts); i++) {
        g_assert_no_errno(
            truncate(pack(folder, cuts[i].name, MEMBERS({"t.csv", TABLE})), cuts[i].size));
        assert_problem(folder, cuts[i].name, "*cut short or damaged*");
    }
    const char *path = pack(folder, "checksum.tgz", MEMBERS({"t.csv", TABLE}));
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    bytes[size - 6] ^= 1;
    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
    assert_problem(folder, "checksum.tgz", "*cut short or damaged*");
    pack(folder, "locked.zip", MEMBERS({"t.csv", TABLE}));
    assert_problem(folder, "locked.zip", "*is encrypted*");

    const char *two =
        pack_file(folder, "two.tar", pack(folder, "one.zip", MEMBERS({"t.csv", TABLE})));
    rl_assert_loads(folder, "two.tar", "t(gcc,icx)");
    pack_file(folder, "three.tgz", two);
    assert_problem(folder, "three.tgz", "*/two.tar/one.zip: archives lie 3 deep*");
}

/* Each limit is all but used up, as by the archives beside this one in another. */
static void test_limits(void)
{
    static const struct {
        RlUsage usage;
        const char *words;
    } cases[] = {
        {{.unpacked = RL_MAX_ARCHIVE_BYTES - 1}, "unpacks to more than the limit of 32"},
        {{.kept = RL_MAX_ARCHIVE_KEPT_BYTES - 1}, "take more than the limit of 8"},
        {{.members = RL_MAX_ARCHIVE_MEMBERS - 2}, "more members than the limit"},
    };
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_auto(RlStretch) packed = {0};
    g_assert_true(
        rl_stretch_init_file(&packed, pack(folder, "a.tgz", MEMBERS({"a/b/t.csv", TABLE})), NULL));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        RlUsage usage = cases[i].usage;
        g_assert_null(rl_contents_read(&packed, &usage, &error));
        g_assert_nonnull(strstr(error->message, cases[i].words));
    }
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(
        rl_tree_read_text(tree, pack(folder, "a.txt.gz", MEMBERS({"", TABLE})), 10, &error));
    g_assert_nonnull(strstr(error->message, "unpacks to more than the limit of 10"));
}

static void test_unknown_files(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *zip = pack(folder, "a.zip", MEMBERS({"xl/workbook.xml", "<workbook/>"}));
    g_assert_no_errno(g_rename(zip, rl_test_folder_path(folder, "a.xlsx")));
    assert_problem(folder, "a.xlsx", "*a workbook; save its sheet as CSV. Runlens reads *");
    const char *tar = pack(folder, "a.tar", MEMBERS({"t.csv", TABLE}));
    g_assert_no_errno(g_rename(tar, rl_test_folder_path(folder, "download")));
    assert_problem(folder, "download", "*seems to be an archive*");
    rl_test_folder_write(folder, "a.out", "\177ELF\2");
    assert_problem(folder, "a.out", "*a program or a library*");
    rl_test_folder_write(folder, "a.json", "{\"a\": 1, \"b\": 2}");
    assert_problem(folder, "a.json", "*JSON of an unknown kind*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/archives/formats", test_formats);
    g_test_add_func("/archives/in-folder", test_in_folder);
    g_test_add_func("/archives/names-and-links", test_names_and_links);
    g_test_add_func("/archives/read-once", test_read_once);
    g_test_add_func("/archives/what-is-kept", test_what_is_kept);
    g_test_add_func("/archives/refusals", test_refusals);
    g_test_add_func("/archives/limits", test_limits);
    g_test_add_func("/archives/unknown-files", test_unknown_files);
    return g_test_run();
}
