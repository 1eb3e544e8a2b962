#include "import/perf/rl-perf-assembly.h"
#include "model/rl-combine.h"
#include "support/rl-test-results.h"

#define EVENT(name, count) "# Samples: 1K of " name "\n# Event count (approx.): " count "\n#\n"
#define CLOCK EVENT("event 'cpu-clock:u'", "2000000000")
#define TITLES "# Overhead  Command  Shared Object  Symbol\n# ........  .......  ......  ......\n"
#define ROWS                                                                                       \
    "    50.00%  my app   app      [.] mix<int, 2>\n"                                              \
    "    25.00%  my app   libm.so  [.] sin   \n"                                                   \
    "    25.00%  my app   app      [.] mix<int, 2>\n"
#define SECONDS "2 CPU s: mix<int, 2>@app=1.5 sin@libm.so=0.5"

/* The total, the unit and each symbol's time, or the problem from the file's name on. */
static char *describe(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReport) report = rl_test_try_report(text, &error);
    if (!report)
        return g_strdup(strstr(error->message, "table.txt") + strlen("table.txt"));
    GString *result = g_string_new(NULL);
    g_string_printf(result, "%g %s:", rl_build_get_profiled_time(rl_report_get_build(report, 0)),
                    rl_report_get_unit(report));
    const double *times = rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
    const RlSymbol *symbols = rl_report_get_symbols(report);
    for (guint i = 0; i < rl_report_get_n_symbols(report); i++)
        g_string_append_printf(result, " %s@%s=%g", symbols[i].name, symbols[i].module, times[i]);
    for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++)
        g_string_append(result, " !");
    return g_string_free(result, FALSE);
}

static void test_forms(void)
{
    static const char *const forms[] = {
        CLOCK TITLES ROWS "\n#\n# (Tip: Show Samples with -n)\n",
        CLOCK TITLES " \033[31m 75.00%\033[m  a  app  [.]\u00A0mix<int, 2>\n 25.00%\u00A0\u00A0a  "
                     "libm.so  [.] sin\n",
        CLOCK "# Overhead,Shared Object ,Symbol\r\n 75.00% ,app ,[.] mix<int. 2>\r\n"
              " 25.00% ,libm.so ,[.] sin",
        CLOCK "# Overhead;  Samples;Shared Object;Symbol\n 75,00% ; 3 ;app ;[.] mix<int, 2>\n"
              " 25,00% ; 1 ;libm.so;[.] sin\n",
        CLOCK "#  Period\tShared Object \tSymbol\n 1500000000 \tapp\t[.] mix<int, 2>\n"
              " 500000000\tlibm.so\t[.] sin\n",
        CLOCK "# Overhead  Symbol  Shared Object  IPC   [IPC Coverage]\n"
              " 75.00%  [.] mix<int, 2>  app  -   -\n 25.00%  [.] sin  libm.so  -   -\n",
        CLOCK TITLES " 75.00%  app  /my files/app  0x291d     d [.] mix<int, 2>\n"
                     " 25.00%  app  /lib/libm.so  0xffffffff81000000 b [.] sin\n",
        CLOCK "# Children  Self  Shared Object  Symbol\n 100.00%  0.00%  app  [.] main\n"
              "   |\n   |--75.00%--mix<int, 2>\n 100.00%  75.00%  app  [.] mix<int, 2>\n"
              "75.00% mix<int, 2>;main\n 25.00%  25.00%  libm.so  [.] sin\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        rl_assert_text(describe(forms[i]), SECONDS);
}

#define GROUP_ROWS " 0.00%  75.00%  a  app  [.] mix<int, 2>\n 100.00% 25.00%  a  libm.so  [.] sin\n"

static void test_events(void)
{
    rl_assert_text(describe(EVENT("event 'cpu_core/cycles/P'", "800") TITLES ROWS),
                   "800 cycles: mix<int, 2>@app=600 sin@libm.so=200");
    rl_assert_text(describe(ROWS), "100 %: mix<int, 2>@app=75 sin@libm.so=25");
    rl_assert_text(
        describe(EVENT("event 'cycles'", "9") TITLES " 100.00%  a  a  [.] f\n" CLOCK TITLES ROWS),
        SECONDS " !");
    rl_assert_text(
        describe(EVENT("events 'page-faults, cpu-clock'", "2000000060") TITLES GROUP_ROWS),
        SECONDS " !");
    rl_assert_text(describe(EVENT("events 'anon group { cycles, cpu-clock }'", "8000000000")
                                TITLES GROUP_ROWS),
                   "100 %: mix<int, 2>@app=75 sin@libm.so=25 !");
}

static void test_kinds_of_core(void)
{
#define SMALL_CORES                                                                                \
    EVENT("event 'cpu_atom/cycles:Pu/'", "10") TITLES " 100.00%  a  libm.so  [.] sin\n"
#define LARGE_CORES EVENT("event 'cpu_core/cycles:Pu/'", "800") TITLES ROWS
    rl_assert_text(describe(SMALL_CORES LARGE_CORES),
                   "810 cycles: sin@libm.so=210 mix<int, 2>@app=600");
    rl_assert_text(describe(SMALL_CORES LARGE_CORES LARGE_CORES),
                   "810 cycles: sin@libm.so=210 mix<int, 2>@app=600 !");
    rl_assert_text(describe(SMALL_CORES EVENT("event 'cpu_core/instructions/'", "800") TITLES ROWS),
                   "10 cycles: sin@libm.so=10 !");
}

static void test_precision(void)
{
    rl_assert_text(
        describe(CLOCK "# Overhead  Samples  Symbol\n 66.67%  2  [.] f\n 33.33%  1  [k] g\n"),
        "2 CPU s: f@=1.33333 g@[kernel.kallsyms]=0.666667");
    /* With rows missing, the samples of the rest are not the whole. */
    rl_assert_text(
        describe("# dso: app\n" CLOCK "# Overhead  Samples  Symbol\n 50.00%  2  [.] f\n"),
        "2 CPU s: f@app=1 !");
    rl_assert_text(describe("# Total Lost Samples: 7\n" CLOCK TITLES ROWS), SECONDS " !");
}

static void test_header(void)
{
    g_autoptr(RlReport) report = rl_test_report(
        "# hostname : n1\n# cpudesc : Chip 9\n# sample duration :   1250.000 ms\n" CLOCK TITLES
            ROWS);
    RlBuild *build = rl_report_get_build(report, 0);
    g_assert_cmpfloat(rl_build_get_wall_time(build), ==, 1.25);
    g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_HOST), ==, "n1");
    g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_PROCESSOR), ==, "Chip 9");
}

#define THREAD_ROWS                                                                                \
    "# Overhead      Pid:Command  Symbol\n"                                                        \
    " 35.00%  71:app    [.] relax\n 20.00%  72:app   [.] relax\n 5.00%  72:a 2  [.] relax\n"       \
    " 39.80%  71:app    [k] clear\n  0.10%  70:time  [k] clear\n 0.10%  70:time  [.] main\n"

static void test_threads(void)
{
    g_autoptr(RlReport) report = rl_test_report(CLOCK THREAD_ROWS);
    static const struct {
        RlKnownMetric metric;
        const char *values;
    } expected[] = {
        {RL_METRIC_TIME, "1.20 0.80 0.00"},
        {RL_METRIC_THREADS, "2.00 1.00 1.00"},
        {RL_METRIC_MAX_THREAD_TIME, "0.70 0.80 0.00"},
        {RL_METRIC_MEAN_THREAD_TIME, "0.60 0.80 0.00"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        rl_assert_text(rl_test_format_values(
                           rl_report_get_values(report, rl_metric_get(expected[i].metric)), 3),
                       expected[i].values);
    g_assert_cmpstr(rl_build_get_fact(rl_report_get_build(report, 0), RL_FACT_THREADS), ==, "2");

    g_autoptr(RlReport) cycles = rl_test_report(EVENT("event 'cycles'", "1000") THREAD_ROWS);
    g_assert_null(rl_report_get_values(cycles, rl_metric_get(RL_METRIC_MAX_THREAD_TIME)));
    g_assert_null(rl_report_get_values(cycles, rl_metric_get(RL_METRIC_MEAN_THREAD_TIME)));
}

static void test_folded(void)
{
    rl_assert_text(
        describe("app;main;mix<int, 2> 5\r\n\napp;f;mix<int, 2> 2\napp;read_[k] 1\n"
                 "app;[libm.so] 3\napp;main\u00A01"),
        "12 counts: mix<int, 2>@=7 read@[kernel.kallsyms]=1 [libm.so]@libm.so=3 main@=1");
    rl_assert_text(describe("app;Thread 2 5\napp;f 1\n"), "6 counts: Thread 2@=5 f@=1");
}

#define BOTH_ROWS " 70.00%  a  app  [.] relax\n 30.00%  a  [ext4]  [k] write\n"
#define ALL_CODE EVENT("event 'cycles:P'", "1000") TITLES BOTH_ROWS
#define USER_CODE(event) EVENT("event '" event "'", "700") TITLES " 100.00%  a  app  [.] relax\n"
#define KERNEL_CODE EVENT("event 'cycles:k'", "330") TITLES " 100.00%  a  [ext4]  [k] write\n"

/* The first run's total and samples beside the second, its symbols, and a mark for a caveat. */
static char *describe_pair(const char *first, const char *second)
{
    g_autoptr(RlReport) a = rl_test_report(first);
    g_autoptr(RlReport) b = rl_test_report(second);
    RlRun runs[] = {{a, 0, "a"}, {b, 0, "b"}};
    g_autoptr(RlReport) pair = rl_report_combine("pair", "pair", runs, 2, NULL);
    if (!pair)
        return g_strdup("refused");
    RlBuild *build = rl_report_get_build(pair, 0);
    return g_strdup_printf("%g in %g samples, %u symbols, %g%%%s",
                           rl_build_get_profiled_time(build), rl_build_get_samples(build),
                           rl_report_get_n_symbols(pair),
                           *rl_report_get_values(pair, rl_metric_get(RL_METRIC_COVERAGE)),
                           *rl_report_get_caveats(pair) ? " !" : "");
}

static void test_sampling(void)
{
    static const char *const user_only[] = {USER_CODE("cycles:Pu"), USER_CODE("cpu/cycles/u"),
                                            USER_CODE("cpu_core/cycles:u/")};
    for (guint i = 0; i < G_N_ELEMENTS(user_only); i++)
        rl_assert_text(describe_pair(ALL_CODE, user_only[i]),
                       "700 in 700 samples, 1 symbols, 100% !");
    rl_assert_text(describe_pair(ALL_CODE, KERNEL_CODE), "300 in 300 samples, 1 symbols, 100% !");
    rl_assert_text(describe_pair(ALL_CODE, USER_CODE("cycles:uk")),
                   "1000 in 1000 samples, 2 symbols, 70%");
    rl_assert_text(describe_pair(user_only[0], user_only[1]),
                   "700 in 1000 samples, 1 symbols, 100%");
    rl_assert_text(describe_pair(user_only[0], KERNEL_CODE), "refused");
    rl_assert_text(describe(USER_CODE("cycles:u") KERNEL_CODE),
                   "1030 cycles: relax@app=700 write@[ext4]=330");
    rl_assert_text(describe_pair("a;f 2\na;g 1\n", "a;f 1\na;g 1\n"),
                   "3 in 3 samples, 2 symbols, 66.6667%");
}

static void test_date(void)
{
    g_autoptr(RlReport) report =
        rl_test_report("# captured on    : Thu Mar  5 09:05:00 2026\n" CLOCK TITLES ROWS);
    RlValue date = rl_build_get_value(rl_report_get_build(report, 0), RL_FACT_DATE);
    g_assert_cmpstr(date.text, ==, "2026-03-05 09:05:00");
    g_assert_cmpfloat(date.number, ==, 1772701500);
}

static void test_other_printings(void)
{
    static const char *const cases[][2] = {
        {"Samples: 40K of event 'cycles', Event count (approx.): 6000\n"
         "  Children  Self  Shared Object  Symbol\n+  90,00%  75,00%  libm.so  [.] pow\n"
         "+  25,00%  25,00%  app  [.] relax\n",
         "6000 cycles: pow@libm.so=4500 relax@app=1500"},
        {EVENT("event 'cpu_atom/cycles,period=10/'", "100") TITLES
         " 100.00%  a  w  [.] alpha\n" EVENT("event 'cpu_core/cycles,period=10/'", "900") TITLES
         " 100.00%  a  w  [.] beta\n",
         "1000 cycles: alpha@w=100 beta@w=900"},
        {CLOCK "#       Overhead  Command / Shared Object / Symbol\n   100.00%        app\n"
               "       75.00%        app\n          75.00%        [.] mix<int, 2>\n"
               "       25.00%        libm.so\n          25.00%        [.] sin\n",
         SECONDS},
        {"my app  7  1.25:  1500000000 cpu-clock: \n\t401136 f (inlined)\n"
         "\t401136 mix<int, 2>+0x16 (/opt/app)\n\t401200 main+0x20 (/opt/app)\n\n"
         "my app  7/8 [001]  1.5:  500000000 cpu-clock:  7f00 sin+0x1 (/lib/libm.so)\n",
         SECONDS},
        {"# Event 'cycles'\n# Baseline  Delta Abs  Symbol\n  +10.00%  [.] pack\n",
         ":2: this is what perf diff prints; open the two recordings themselves"},
        {"main;write;  3\nmain;relax 50\n", "53 counts: [unknown]@=3 relax@=50"},
        {"main;relax 31.5\nmain;norm 6.25\n", "37.75 counts: relax@=31.5 norm@=6.25"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_text(describe(cases[i][0]), cases[i][1]);
}

#define BY_LINE CLOCK "# Overhead  Shared Object  Symbol  Source:Line\n"
#define FUNCTIONS CLOCK TITLES " 100.00%  a  app  [.] relax\n"

static void test_lines(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "p/gcc/functions.txt", FUNCTIONS);
    rl_test_folder_write(folder, "p/gcc/lines.txt",
                         BY_LINE " 50.00%  app  [.] relax._omp_fn.0  /b/../a: b/x.c:11\n"
                                 " 25.00%  app  [.] relax._omp_fn.0  /a: b/x.c:13\n"
                                 " 20.00%  app  [.] relax._omp_fn.0  ??:0\n"
                                 "  5.00%  app  [.] relax._omp_fn.0  sim::relax+12\n");
    rl_test_folder_write(folder, "p/gcc/annotate.txt",
                         " Samples |\tSource code & Disassembly of app (4 samples)\n"
                         "   : 5    0000000000001740 <relax._omp_fn.0>:\n   : 6  x = 1;\n"
                         " 3 :   1740:   addps  %xmm1,%xmm0 // x.c:11\n 1 :   1743:   ret\n");
    rl_test_folder_write(folder, "p/llvm/lines.txt",
                         BY_LINE " 100.00%  app  [.] .omp_outlined.  /a: b/x.c:12\n");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "p");
    rl_assert_text(rl_test_describe(collection), "p(gcc,llvm)");
    RlReport *report = rl_collection_get_report(collection, 0);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    rl_assert_row(comparison, "relax", "2.00 2.00");

    RlBuild *gcc = rl_report_get_build(report, 0);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < rl_line_times_get_length(rl_build_get_line_times(gcc)); i++) {
        const RlLineTime *time = rl_line_times_get(rl_build_get_line_times(gcc), i);
        g_string_append_printf(lines, "%s:%u=%g ", time->frames->file ? time->frames->file : "",
                               time->frames->line, time->time);
    }
    g_assert_cmpstr(lines->str, ==, "/a: b/x.c:11=1 /a: b/x.c:13=0.5 :0=0.5 ");

    g_autoptr(GArray) assembly = rl_perf_read_assembly(gcc, "relax._omp_fn.0", NULL, NULL);
    const RlInstruction *first = &g_array_index(assembly, RlInstruction, 0);
    g_assert_cmpuint(assembly->len, ==, 2);
    g_assert_true(first->is_packed && first->line == 11 && first->share == 75);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {CLOCK TITLES, ": this perf report lists no functions"},
        {CLOCK TITLES " 0.00%  a  a  [.] f\n", ": no function has any samples"},
        {CLOCK TITLES " -5.00%  a  a  [.] f\n", ":6: cell 1 does not fit"},
        {CLOCK TITLES " 5.00%  [.] f\n", ":6: cell 4 does not fit"},
        {CLOCK "# Overhead  Command\n 100.00%  app\n", ":4: the table has no Symbol column"},
        {CLOCK "# Children  Symbol\n 100.00%  [.] f\n", ":4: the table has no Self column"},
        {CLOCK TITLES ROWS CLOCK TITLES ROWS, ": the file has several tables of cpu-clock"},
        {ROWS ROWS, ": the rows add up to 200%"},
        {" 90.00%  10.00%  a  a  [.] f\n", ":1: without column titles"},
        {"a;b 1\na;c 2\na;d", ":3: the stack does not end in a space and a count"},
        {"a;b 1\na;c 2\na;d -3", ":3: the stack does not end in a space and a count"},
        {"a;b 1 2\n", ":1: the stack has two counts"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *problem = describe(cases[i][0]);
        rl_assert_text(g_strndup(problem, strlen(cases[i][1])), cases[i][1]);
    }
}

static void test_folded_frames(void)
{
    g_autoptr(RlReport) report = rl_test_report("main;grid::sum<[f64; 4]> 700\n"
                                                "    main+38;    relax+12 500\n"
                                                "    main+38;    relax+40 400\n"
                                                "a<[u8; 2]>;operator+ 5\n");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "grouping", RL_GROUPING_SYMBOL, NULL);
    rl_assert_row(comparison, "grid::sum<[f64; 4]>", "700.00");
    rl_assert_row(comparison, "relax", "900.00");
    rl_assert_row(comparison, "operator+", "5.00");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/perf-report/forms", test_forms);
    g_test_add_func("/perf-report/events", test_events);
    g_test_add_func("/perf-report/precision", test_precision);
    g_test_add_func("/perf-report/header", test_header);
    g_test_add_func("/perf-report/folded", test_folded);
    g_test_add_func("/perf-report/refusals", test_refusals);
    g_test_add_func("/perf-report/kinds-of-core", test_kinds_of_core);
    g_test_add_func("/perf-report/threads", test_threads);
    g_test_add_func("/perf-report/sampling", test_sampling);
    g_test_add_func("/perf-report/date", test_date);
    g_test_add_func("/perf-report/other-printings", test_other_printings);
    g_test_add_func("/perf-report/lines", test_lines);
    g_test_add_func("/perf-report/folded-frames", test_folded_frames);
    return g_test_run();
}
