#include "rl-test-cli.h"

static void assert_output(const char *arguments, const char *const *parts)
{
    g_autofree char *out = rl_run_output(NULL, arguments);
    for (; *parts; parts++)
        rl_assert_holds(out, *parts);
}

static void test_for_people(void)
{
    assert_output("summary comd.txt --tie 1",
                  (const char *[]){"icx_1  4.85 s     0.98×  2.4% slower\n",
                                   "totals within 1.0% are a tie\n",
                                   "\n2. icx_1 is 2.4% slower than gcc_3",
                                   ". Caution: GFLOP/s was not measured", NULL});
    assert_output("summary amg.txt --format markdown",
                  (const char *[]){"### amg · ",
                                   "| gcc_default | 32.91 s | 1.13× | 1.13× faster |\n",
                                   "kmp_flag_64\\<…\\>::wait", "\n3. The application", NULL});
    rl_assert_refused(NULL, "summary .", "--report");
}

static void test_data(void)
{
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_assert_text(rl_run_output(folder, "summary ok.txt --format csv"),
                   "name,compiler,total,speedup,verdict,application,openmp,mpi,math,memory,kernel,"
                   "system,unknown,remainder\n"
                   "orig,orig,4,1,baseline,4,,,,,,,,0\n"
                   "gcc,gcc,2.5,1.6,faster,2.5,,,,,,,,0\n");
    g_autofree char *json = rl_run_output(folder, "summary ok.txt --format json");
    rl_assert_holds(
        json,
        "\"baseline\": \"orig\",\n  \"basis\": \"profiled\",\n  \"unit\": \"s\",\n  \"tie\": 3,\n  "
        "\"matched_share\": 1,");
    rl_assert_holds(
        json, "{\"name\": \"gcc\", \"compiler\": \"gcc\", \"total\": 2.5, \"speedup\": 1.6, "
              "\"duration\": null, \"repeats\": 1, \"runs\": [2.5], \"p_value\": null, "
              "\"verdict\": \"faster\", \"categories\": {\"application\": 2.5, \"openmp\": null,");
    rl_assert_holds(json, "{\"kind\": \"function-shift\", \"role\": \"explanation\", \"text\": "
                          "\"gcc is 1.60× faster");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/summary/for-people", test_for_people);
    g_test_add_func("/cli/summary/data", test_data);
    return g_test_run();
}
