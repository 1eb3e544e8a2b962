#include "rl-test-cli.h"
#include "support/rl-test-results.h"

static RlTestFolder *new_folder(void)
{
    RlTestFolder *folder = rl_test_folder_new();
    rl_test_write_run(folder, "may/gcc", "4");
    rl_test_write_run(folder, "may/icx", "3");
    rl_test_write_run(folder, "june/gcc", "2");
    rl_test_write_run(folder, "june/try#2", "1");
    return folder;
}

static void test_tables(void)
{
    static const char *const cases[][3] = {
        {"may/icx may/gcc", "icx,gcc", "3,4"},
        {"--build new=june/gcc --build old=may/gcc", "new,old", "2,4"},
        {"may --build 'x=june/try#2'", "gcc,icx,x", "4,3,1"},
        {"may --build intel=may/icx", "gcc,intel", "4,3"},
        {". --report may --build 'x=june#gcc'", "gcc,icx,x", "4,3,2"},
        {"--build 'a=.#icx' --build 'b=.#june#gcc'", "a,b", "3,2"},
    };
    g_autoptr(RlTestFolder) folder = new_folder();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *command = g_strconcat("table --format csv ", cases[i][0], NULL);
        g_autofree char *table = g_strdup_printf(
            "name,module,category,%s\nsolve,app,application,%s\n", cases[i][1], cases[i][2]);
        rl_assert_text(rl_run_output(folder, command), table);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"table --build may", "not written like NAME=PATH"},
        {"table --build a=may", "choose one of: gcc and icx"},
        {"table --build 'a=may#clang'", "“clang” is not one of: gcc and icx"},
        {"table --build 'a=.#gcc'", "june#gcc"},
        {"table --build a=nowhere", "nowhere: No such file"},
        {"table may --build gcc=june/gcc", "two builds are named “gcc”"},
        {"table --build a=may/gcc --build 'b=may#gcc'", "“a” and “b” are the same run"},
        {"table --build a=may/gcc -o may/gcc/shared/lprof_run_0/lprof_functions.csv",
         "is an input"},
    };
    g_autoptr(RlTestFolder) folder = new_folder();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_refused(folder, cases[i][0], cases[i][1]);
}

static void test_facts_and_caveats(void)
{
    g_autoptr(RlTestFolder) folder = new_folder();
    rl_test_folder_write(folder, "may/gcc/shared/lprof_run_1/lprof_functions.csv", "damaged\n");
    g_autoptr(RlRun) list = rl_run(folder, "list may/gcc --format json");
    rl_assert_holds(list->out, "\"caveats\": [\"Run run_1 is left out");
    rl_assert_holds(list->out, "\"origin\": \"may/gcc\", \"wall_time\": null");
    g_autoptr(RlRun) table = rl_run(folder, "table may/gcc");
    g_assert_cmpint(table->status, ==, 0);
    rl_assert_holds(table->err, "may/gcc: Run run_1 is left out");
    g_autoptr(RlRun) campaign = rl_run(folder, "chart may --kind campaign -o all.svg");
    g_assert_cmpint(campaign->status, ==, 0);
    rl_assert_holds(campaign->err, "may/gcc: Run run_1 is left out");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/named-runs/tables", test_tables);
    g_test_add_func("/cli/named-runs/refusals", test_refusals);
    g_test_add_func("/cli/named-runs/facts-and-caveats", test_facts_and_caveats);
    return g_test_run();
}
