#include "support/rl-test.h"

#define TABLE "shared/lprof_run_0/lprof_functions.csv"
#define OLD_TABLE "shared/lprof/lprof_functions.csv"
#define METRICS "shared/run_0/global_metrics.csv"
#define HEADER "module;function_name;source_info;time_p;time_s;\n"
#define SOLVE "app;solve;;100;2;\n"
#define ROWS (HEADER SOLVE)

/* Paths and texts in turn, which make up an experiment. */
#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})

static RlReport *try_files(const char *const *files, GError **error)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (; *files; files += 2)
        rl_test_folder_write(folder, files[0], files[1]);
    return rl_test_read_with(&rl_experiment_reader, folder->path, "study", NULL, error);
}

static RlReport *read_files(const char *const *files)
{
    g_autoptr(GError) error = NULL;
    RlReport *report = try_files(files, &error);
    g_assert_no_error(error);
    return report;
}

/* Each metric with its values, then each build. */
static char *describe(const char *const *files)
{
    g_autoptr(RlReport) report = read_files(files);
    guint n_builds = rl_report_get_n_builds(report);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rl_report_get_n_metrics(report); i++) {
        g_autofree char *values =
            rl_test_format_values(rl_report_get_values(report, rl_report_get_metric(report, i)),
                                  rl_report_get_n_symbols(report) * n_builds);
        g_string_append_printf(text, "%s|", values);
    }
    for (guint i = 0; i < n_builds; i++)
        g_string_append_printf(text, "[%s]", rl_build_get_name(rl_report_get_build(report, i)));
    for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++)
        g_string_append_printf(text, " %s", *caveat);
    return g_string_free(text, FALSE);
}

static char *describe_facts(const char *const *files)
{
    g_autoptr(RlReport) report = read_files(files);
    RlBuild *build = rl_report_get_build(report, 0);
    g_autofree char *times = rl_test_format_values(
        (double[]){rl_build_get_wall_time(build), rl_build_get_profiled_time(build)}, 2);
    GString *text = g_string_new(times);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
        if (rl_build_get_fact(build, fact))
            g_string_append_printf(text, "|%s=%s", rl_fact_get_id(fact),
                                   rl_build_get_fact(build, fact));
    }
    if (*rl_report_get_caveats(report))
        g_string_append(text, "|caveat");
    return g_string_free(text, FALSE);
}

static void test_generations(void)
{
    rl_assert_text(describe(FILES(OLD_TABLE, ROWS)), "2.00|100.00|[study]");
    rl_assert_text(describe(FILES("shared/lprof_npsu/lprof_functions.csv",
                                  "function_id;module;function_name;time_p;time_s;time_s_max;"
                                  "cov_deviation;nb_threads\r\n1;app;f;99;2;3;0.5;4")),
                   "2.00|99.00|3.00|4.00|0.50|[study]");
    rl_assert_text(describe(FILES(TABLE, "module;function_name;exc_time_s;inc_time_s;"
                                         "inc_time_deviation;\napp;f;1;2.5e+00;-nan;\n")),
                   "2.50|NA|[study]");
    rl_assert_text(describe(FILES(TABLE, "module;function_name;inc_time_s;exc_time_s_avg;"
                                         "inc_time_s_avg;\napp;f;1;2;5;\n")),
                   "1.00|5.00|[study]");
}

static void test_names(void)
{
    static const char *const names[] = {"operator\"\" _km(long, int)", "\"quoted", "f<[u8; 4]>"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *rows =
            g_strdup_printf(HEADER "app;%s;a.c:1-2;50;1;\napp;%s;;50;1;\n", names[i], names[i]);
        g_autoptr(RlReport) report = read_files(FILES(TABLE, rows));
        g_assert_cmpuint(rl_report_get_n_symbols(report), ==, 2);
        g_assert_cmpstr(rl_report_get_symbols(report)[0].name, ==, names[i]);
        g_assert_cmpstr(rl_report_get_source(report, 0, 0), ==, "a.c:1-2");
        g_assert_cmpstr(rl_report_get_format(report), ==, "maqao-experiment");
    }
}

static void test_categories(void)
{
    const char *rows = "module;function_name;time_s;cats;\n"
                       "m;f;1;\"0,0,10,90,0,0,0,0,0,0\";\nm;g;1;\"20,80\";\n";
    g_autoptr(RlReport) early = read_files(FILES(TABLE, rows));
    g_assert_cmpint(rl_report_get_symbols(early)[0].stated_category, ==, RL_CATEGORY_MATH);
    g_assert_cmpint(rl_report_get_symbols(early)[1].stated_category, ==, RL_CATEGORY_NONE);
    g_autoptr(RlReport) titled = read_files(FILES(
        TABLE, rows, "shared/lprof_run_0/lprof_functions_cats_headers.csv", "Exe (%);OMP (%);\n"));
    g_assert_cmpint(rl_report_get_symbols(titled)[0].stated_category, ==, RL_CATEGORY_NONE);
    g_assert_cmpint(rl_report_get_symbols(titled)[1].stated_category, ==, RL_CATEGORY_OPENMP);
}

static void test_bad_tables(void)
{
    static const char *const cases[][2] = {
        {HEADER SOLVE "app;f;;1;0.2", "csv:3: the row is cut short at cell 5 of 6"},
        {HEADER "app;f;;1;2;app;g;;1;2;\n", "csv:2: the row runs to cell 11; the header ends at 6"},
        {HEADER "app;f;;1;fast;\n", "csv:2: “fast” is not a number"},
        {"module;function_name;\n",
         "csv:1: expected MAQAO's header, with “time_s” between semicolons"},
        {"time_s\n1\n", "csv:1: expected MAQAO's header, with “function_name” between semicolons"},
        {HEADER, "csv: no functions are listed"},
        {"", "csv: no functions are listed"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_files(FILES(TABLE, cases[i][0]), &error));
        g_assert_cmpstr(g_strrstr(error->message, "csv:"), ==, cases[i][1]);
    }
    rl_assert_text(describe(FILES(TABLE, HEADER "app;f;;60;2;\n")),
                   "2.00|60.00|[study] The functions listed for study add up to 60% of its time.");
    rl_assert_text(describe(FILES(TABLE, HEADER SOLVE "Total;;;100;2;\n")),
                   "2.00 2.00|100.00 100.00|[study] The functions listed for study add up to 200% "
                   "of its time.");
}

static void test_facts(void)
{
    rl_assert_text(describe_facts(FILES(TABLE, ROWS)), "NA NA");
    rl_assert_text(
        describe_facts(FILES(
            TABLE, ROWS, METRICS,
            ("metric;help;value;\napplication_time;\"a; b\";2.5;\nnb_threads;;\"Not Available\";\n"
             "compilation_flags;;\"+ app: GNU C17 13 -O2 \";\nnumber_processes;;2;\n"),
            "shared/run_0/expert_run.csv", "time;profiled_time;max_nb_threads;\n9;2;8;",
            "shared/run_0/local_vars.csv", "metric;value;\nhostname;n1;\nmaqao_version;2.21;\n",
            "shared/run_0/config.json",
            "{\n\"executable\" : \"./a\",\n\"number_processes\": 5,\n}")),
        "2.50 2.00|compiler=GNU C17 13|flags=-O2|program=./a|host=n1|processes=2|threads=8|"
        "profiler=MAQAO 2.21");
    rl_assert_text(describe_facts(FILES(OLD_TABLE, ROWS, "shared/global_metrics.lua",
                                        "_report = {\n help = {\n  nb_threads = \"Help\",\n },\n"
                                        " metrics = {\n  nb_processes = 3,\n  compilation_flags = "
                                        "\"a: GNU 9 -DX=\\\"y\\\" \\n\",\n },\n}\n",
                                        "local_vars.txt",
                                        "oneview.local_vars.application_time = 2.25\n"
                                        "oneview.local_vars.cpui_model_name = \"A, 2.9GHz\"\n")),
                   "2.25 NA|compiler=GNU 9|flags=-DX=\"y\"|processor=A, 2.9GHz|processes=3");
    rl_assert_text(describe_facts(FILES(TABLE, ROWS, "static_data/local_vars.csv",
                                        "hostname;application_time;\nn2;7;\n")),
                   "NA NA|host=n2");
}

static void test_damaged_facts(void)
{
    static const char *const cases[][2] = {
        {"shared/global_metrics.csv", "metric;value;\napplication_time;12"},
        {"shared/global_metrics.csv", "metric;value;\napplication_time;1,5;\n"},
        {"shared/global_metrics.csv", ""},
        {"shared/expert_run.csv", "profiled_time;time;\n2;1"},
        {"shared/expert_run.csv", "profiled_time;time;\n2;1;5;\n"},
        {"shared/global_metrics.lua", "metrics = {\napplication_time = 1"},
        {"local_vars.txt", "oneview.local_vars.application_time = 1"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_text(describe_facts(FILES(OLD_TABLE, ROWS, cases[i][0], cases[i][1])),
                       "NA NA|caveat");
}

static void test_run_names(void)
{
    static const char *const cases[][3] = {
        {"nb_threads\n1", "nb_threads\n16", "[1 thread][16 threads]"},
        {"nb_processes;nb_threads\n1;2", "nb_processes;nb_threads\n4;8",
         "[1 process][4 processes]"},
        {"executable\n./a", "executable\n/bin/b", "[a][b]"},
        {"__name;nb_threads\nrun_2;1", "__name;nb_threads\npinned;2", "[1 thread][pinned]"},
        {"nb_threads\n4", "nb_threads\n4", "[run_2][run_10]"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *expected = g_strconcat("2.00 1.00|100.00 100.00|", cases[i][2], NULL);
        rl_assert_text(
            describe(FILES("shared/lprof_run_10/lprof_functions.csv",
                           (HEADER "app;solve;;100;1;\n"), "shared/lprof_run_2/lprof_functions.csv",
                           ROWS, "shared/run_2/expert_run.csv", cases[i][0],
                           "shared/run_10/expert_run.csv", cases[i][1])),
            expected);
    }
}

static void test_failed_runs(void)
{
    rl_assert_text(describe(FILES(TABLE, (HEADER "app;"), "shared/lprof_run_1/lprof_functions.csv",
                                  ROWS, "shared/run_2/config.json", "{}")),
                   "2.00|100.00|[run_1] Run run_0 is left out (" TABLE
                   ":2: the row is cut short at cell 2 of 6). "
                   "Run run_2 is left out (the run left no function table).");
    g_autoptr(GError) error = NULL;
    g_assert_null(try_files(FILES("shared/run_0/config.json", "{}"), &error));
    g_assert_true(g_str_has_suffix(error->message, ": no run has a function table"));
}

static void test_count(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_assert_cmpint(rl_test_match(&rl_experiment_reader, folder->path).score, ==, RL_SCORE_NONE);
    rl_test_folder_write(folder, "shared/lprof_run_1/lprof_functions_n1_1_1.csv", ROWS);
    g_assert_cmpint(rl_test_match(&rl_experiment_reader, folder->path).score, ==, RL_SCORE_NONE);
    rl_test_folder_write(folder, TABLE, ROWS);
    rl_test_folder_write(folder, "shared/lprof_npsu_run_0/lprof_functions.csv", ROWS);
    g_assert_true(rl_test_match(&rl_experiment_reader, folder->path).is_single_run);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/experiment/generations", test_generations);
    g_test_add_func("/experiment/names", test_names);
    g_test_add_func("/experiment/categories", test_categories);
    g_test_add_func("/experiment/bad-tables", test_bad_tables);
    g_test_add_func("/experiment/facts", test_facts);
    g_test_add_func("/experiment/damaged-facts", test_damaged_facts);
    g_test_add_func("/experiment/run-names", test_run_names);
    g_test_add_func("/experiment/failed-runs", test_failed_runs);
    g_test_add_func("/experiment/count", test_count);
    return g_test_run();
}
