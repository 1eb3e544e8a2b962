#include "rl-test-cli.h"

#define TABLE "table t.txt --group function --format csv --corrections c.json"

static RlTestFolder *make_folder(const char *corrections)
{
    RlTestFolder *folder = rl_test_folder_new();
    rl_test_folder_write(folder, "t.txt",
                         "| Name | Module | Time (s) |\n| a | b |\n"
                         "| f | binary | 1 | NA |\n"
                         "| f.cold | binary | 2 | NA |\n"
                         "| g | binary | NA | 4 |\n");
    rl_test_folder_write(folder, "c.json", corrections);
    return folder;
}

static void test_corrections(void)
{
    g_autoptr(RlTestFolder) folder =
        make_folder("\xef\xbb\xbf{\"version\": 1,\r\n"
                    " \"merge\": [{\"function\": \"g\", \"into\": \"f\"},\r\n"
                    "           {\"function\": \"f\", \"into\": \"[/\\\"'\"}],\r\n"
                    " \"split\": [{\"symbol\": \"f.cold\", \"module\": \"program\"},\r\n"
                    "           {\"symbol\": \"f\", \"module\": \"libf\"}]}\r\n");
    g_autoptr(RlRun) run = rl_run(folder, TABLE);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==,
                    "name,module,category,a,b\n"
                    "f,binary,application,1,4\n"
                    "f.cold,binary,application,2,\n");
    g_assert_cmpstr(run->err, ==,
                    "c.json: merging “f” into “[/\"'” matches nothing in t\n"
                    "c.json: splitting “f” matches nothing in t\n");
    rl_assert_refused(folder, TABLE " -o c.json", "is an input");
}

static void test_bad_corrections(void)
{
    g_autofree char *deep = g_strnfill(300000, '[');
    const char *const cases[][2] = {
        {"", "c.json: the file is empty"},
        {deep, "c.json:1: the nesting reaches level 65; the limit is 64"},
        {"{}\n{}", "c.json:2: “{” is not valid JSON here"},
        {"{'version': 1}", "c.json:1: “'” is not valid JSON here"},
        {"{\n\"version\" 1}", "c.json:2: "},
        {"[]", "an object in braces was expected"},
        {"{}", "“version” is missing"},
        {"{\"version\": \"1\"}", "“version” must be a whole number"},
        {"{\"version\": 2, \"rename\": []}", "“version” is 2"},
        {"{\"version\": 1, \"merges\": []}", "“merges” is not a member here"},
        {"{\"version\": 1, \"merge\": {}}", "“merge” must be a list"},
        {"{\"version\": 1, \"merge\": [{\"function\": \"f\"}]}",
         "item 1 of “merge”: “into” is missing"},
        {"{\"version\": 1, \"merge\": [{\"into\": \"f\"}]}", "either “function” or “symbol”"},
        {"{\"version\": 1, \"split\": [{\"symbol\": \"f\", \"occurrence\": 0}]}", "counts from 1"},
        {"{\"version\": 1, \"split\": [{\"symbol\": 3}]}", "“symbol” must be text"},
        {"{\"version\": 1, \"split\": [{\"symbol\": \"f\"}],"
         " \"merge\": [{\"symbol\": \"f\", \"into\": \"g\"}]}",
         "“f” has two different corrections"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder = make_folder(cases[i][0]);
        rl_assert_refused(folder, TABLE, cases[i][1]);
    }
}

static void test_symbol(void)
{
    g_autofree char *long_name = g_strnfill(70000, 'x');
    g_autofree char *input = g_strconcat("\xef\xbb\xbf"
                                         "f._omp_fn.1\t-\r\n"
                                         "\n"
                                         "caf\xe9\n",
                                         long_name,
                                         "\n.omp_outlined..4\tbinary\n"
                                         "wait\tlibgomp.so.1\r\n"
                                         "__memcpy_sve\tlibc.so.6\tmore",
                                         NULL);
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_stdin_file_path(launcher, rl_test_folder_write(folder, "in", input));
    g_autoptr(RlRun) run = rl_run_launch(launcher, "symbol");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==,
                    "f\tapplication\n\tunknown\n\tunknown\n\tunknown\n\tapplication\n"
                    "wait\topenmp\nmemcpy\tmemory\n");
    g_assert_cmpstr(run->err, ==,
                    "standard input:3: the line is not UTF-8 text\n"
                    "standard input:4: the name has 70000 bytes; the limit is 65536\n");
    rl_assert_refused(folder, "symbol in", "it reads standard input");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/corrections", test_corrections);
    g_test_add_func("/cli/bad-corrections", test_bad_corrections);
    g_test_add_func("/cli/symbol", test_symbol);
    return g_test_run();
}
