#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-headline.h"
#include "model/rl-report-builder.h"
#include "support/rl-test-results.h"
#include "support/rl-test.h"

#define HEAD "| Name | Module | Time |\n"

/* A line for each finding: its kind, marked with "!" for a caution, and perhaps its text. */
static char *describe(RlComparison *comparison, gboolean with_text)
{
    GArray *list = rl_findings_get(comparison)->list;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const RlFinding *finding = &g_array_index(list, RlFinding, i);
        g_string_append_printf(text, "%s%s%s%s", finding->is_caution ? "!" : "", finding->kind,
                               with_text ? ": " : " ", with_text ? finding->text : "");
        g_string_append(text, with_text ? "\n" : "");
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static void assert_findings(RlReport *report, const char *kinds, const char *sentence)
{
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "filter", "", NULL);
    g_autofree char *text = describe(comparison, TRUE);
    rl_assert_text(describe(comparison, FALSE), kinds);
    if (!strstr(text, sentence))
        g_assert_cmpstr(text, ==, sentence);
}

static void test_samples(void)
{
    static const char *const cases[][2] = {
        {"amg",
         "!sleep-not-counted: The totals leave out the time that threads sleep. The OpenMP runtime "
         "of gcc_default may only sleep where that of orig_default spins, so its gain there needs "
         "wall times to confirm.\n"
         "category-shift: gcc_default is 1.13× faster than orig_default, a gain of 4.22 s. Time in "
         "the OpenMP runtime falls by 2.90 s, 69% of the gain. Most of that is waiting at "
         "barriers. With orig_default, most of the time there is in kmp_flag_64<…>::wait (2.76 "
         "s).\n"
         "application-shift: The application’s own functions take 0.33 s less with gcc_default "
         "than with orig_default: 16.25 s against 16.58 s.\n"
         "overhead: Every build spends 12.17 s to 12.84 s in the kernel, 35% to 37% of its total. "
         "Most of that is page faults and their locks.\n"
         "!unprofiled-time: On the clock, the functions of gcc_default leave 4.33 s (13%) of its "
         "total unexplained. Its threads may be idle then.\n"
         "serial-code: With orig_default, part of hypre_BoomerAMGBuildMultipass runs on only 1 "
         "thread of 96. It takes 4.22 s on the clock; shared evenly, it would take 0.53 s.\n"
         "!elapsed-estimated: Times on the clock are estimated from each function’s slowest thread "
         "and number of threads."},
        {"cloverleaf-clang",
         "tie: compilers/clang_19 ties with orig: their totals are 0.4% apart. Its largest change "
         "is a loss of 0.39 s in the OpenMP runtime.\n"
         "!anonymous-regions: orig spends 94% of its total in anonymous regions, whose names do "
         "not tell their function. They cannot be matched one by one, so they are compared as one "
         "row: 55.34 s, against 55.18 s with compilers/clang_19.\n"
         "!elapsed-not-measured: The input lacks each thread’s time, so functions are compared by "
         "their share of the total. That cannot see serial or unbalanced code."},
        {"cloverleaf-intel",
         "category-shift: gcc_14 is 4.98× faster than orig, a gain of 127.01 s. Time in the math "
         "library falls by 87.54 s, 69% of the gain. Most of that is 64-bit integer division. With "
         "orig, most of the time there is in __svml_u64div4_l9 (43.97 s) and __svml_i64rem4_l9 "
         "(43.43 s).\n"
         "category-shift: icx_2 is 2.04× faster than orig, a gain of 81.12 s. Time in the math "
         "library falls by 57.05 s, 70% of the gain. Most of that is 64-bit integer division.\n"
         "application-shift: The application’s own functions take 28.26 s less with gcc_14 than "
         "with orig: 29.13 s against 57.39 s. It gains most in advec_mom_kernel (11.09 s), "
         "advec_cell_kernel (4.25 s) and PdV_kernel (2.71 s).\n"
         "!library-calls: The function times of orig and icx_2 leave out 30.49 s to 87.54 s of "
         "calls into the math library, work that gcc_14 may do inside the functions. So the lead "
         "of icx_2 over gcc_14 in flux_calc_kernel (1.20 s against 1.39 s) proves nothing.\n"
         "!elapsed-not-measured: The input lacks each thread’s time, so functions are compared by "
         "their share of the total. That cannot see serial or unbalanced code.\n"
         "application-shift: The application’s own functions take 14.36 s less with icx_2 than "
         "with orig: 43.03 s against 57.39 s. It gains most in advec_mom_kernel (4.93 s), "
         "viscosity_kernel (1.75 s) and PdV_kernel (1.72 s)."},
        {"comd", "cancelling-changes: icx_1 ties with gcc_3: their totals are 2.4% apart. The tie "
                 "hides changes that cancel out: icx_1 gains 0.94 s in ljForce and loses 0.76 s in "
                 "the OpenMP runtime.\n"
                 "serial-code: With gcc_3, updateLinkCells runs on only 6 threads of 252. It takes "
                 "0.97 s on the clock; shared evenly, it would take 0.03 s. Threads are also idle "
                 "during putAtomInBox.\n"
                 "!not-measured: GFLOP/s was not measured: it is zero or absent throughout.\n"
                 "!elapsed-estimated: Times on the clock are estimated from each function’s "
                 "slowest thread and number of threads."},
        {"haccmk", "function-shift: gcc_default is 5.5% slower than orig_default, a loss of 1.06 "
                   "s. Time in Step10_orig rises by 1.33 s, more than the whole loss. gcc_1 is "
                   "about as slow, with most of its loss in Step10_orig too.\n"
                   "tie: armclang_1 ties with orig_default: their totals are 0.1% apart. Its "
                   "largest change is a loss of 0.07 s in Step10_orig.\n"
                   "!elapsed-estimated: Times on the clock are estimated from each function’s "
                   "slowest thread and number of threads."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlReport) report = rl_test_load_sample(cases[i][0]);
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "metric", "threads", "top", 1, NULL);
        rl_assert_text(describe(comparison, TRUE), cases[i][1]);
    }
}

static void test_views(void)
{
    for (const char *const *name = rl_test_samples; *name; name++) {
        g_autoptr(RlReport) report = rl_test_load_sample(*name);
        const char *baseline = rl_build_get_name(rl_report_get_build(report, 1));
        g_autoptr(RlComparison) comparison =
            rl_test_compare(report, "baseline", baseline, "filter", "zzz", "title", "Mine", NULL);
        GArray *list = rl_findings_get(comparison)->list;
        for (guint i = 0; i < list->len; i++) {
            const RlFinding *finding = &g_array_index(list, RlFinding, i);
            g_assert_true(finding->view || finding->is_caution);
            if (!finding->view)
                continue;
            g_autoptr(RlComparison) shown = rl_comparison_new(report, finding->view);
            g_assert_cmpuint(rl_comparison_get_verdict(shown)->baseline, ==, 1);
            g_assert_cmpstr(rl_comparison_get_choices(shown)->title, ==, "");
            if (*finding->row_key)
                g_assert_cmpint(rl_comparison_find_row(shown, finding->row_key), >=, 0);
        }
    }
}

static void test_rules(void)
{
    static const char *const cases[][3] = {
        {HEAD "| a |\n| f | binary | 6 |\n| kernel | binary | 4 |\n", "hot-spots",
         "a takes 10.00 s, and spends the most time in f (6.00 s) and the function “kernel” (4.00 "
         "s)."},
        {HEAD "| a | b |\n| f | binary | 10 | 4 |\n| g | binary | 2 | 4 |\n",
         "function-shift cancelling-changes",
         "Although faster overall, b loses time to a in g (2.00 s)."},
        {HEAD "| a | b |\n| f | binary | 5 | 8 |\n| g | binary | 5 | 7 |\n", "function-shift",
         "Time in f rises by 3.00 s, 60% of the loss. Next comes g (2.00 s)."},
        /* Inlining and anonymous regions move time between rows without saving any. */
        {HEAD "| a | b |\n| f | binary | 8 | NA |\n| main | binary | 2 | 9 |\n",
         "category-shift !missing-function", "Time in the application falls by 1.00 s"},
        {HEAD "| a | b |\n| .omp_outlined. | binary | 9 | NA |\n| f | binary | 1 | 10 |\n",
         "tie !anonymous-regions", "b has no such time"},
        {HEAD "| a | b |\n| f | binary | 0.5 | 0.25 |\n", "!short-run function-shift",
         "b runs for only 0.25 s"},
        {HEAD "| a | b |\n| f | binary | 5 | NA |\n", "!no-time", "b has no measurable time"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlReport) report = rl_test_report(cases[i][0]);
        assert_findings(report, cases[i][1], cases[i][2]);
    }
}

static void test_counts_are_not_time(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "a.folded", "main;f 600\nmain;g 400\n");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "a.folded");
    assert_findings(rl_collection_get_report(collection, 0), "hot-spots",
                    "has the highest counts in f");
}

static void test_runs(void)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("runs", "runs", "test", NULL);
    g_assert_true(rl_report_builder_set_builds(builder, (const char *[]){"a", "b", NULL}, NULL));
    guint column = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_symbol(builder, &(RlSymbol){"f", "binary", RL_CATEGORY_NONE}, NULL);
    for (guint i = 0; i < 2; i++) {
        RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), i);
        rl_report_builder_get_cells(builder, column, 0)[i] = 10;
        rl_build_set_wall_time(build, i == 0 ? 10 : 20);
        rl_build_set_fact(build, RL_FACT_THREADS, i == 0 ? "8" : "4");
        rl_build_set_fact(build, RL_FACT_HOST, i == 0 ? "node1" : "node2");
    }
    rl_report_builder_note(builder, RL_CAVEAT_LITERAL, "A run is missing.", NULL);
    g_autoptr(RlReport) report = rl_report_builder_finish(builder, NULL);
    const char *sentences[] = {"threads (8 for a, 4 for b)", "outside the profile rises by 10.00 s",
                               "A run is missing.", "leaves out 10.00 s (50%) of its wall time",
                               "a and b ran on different machines"};
    for (guint i = 0; i < G_N_ELEMENTS(sentences); i++)
        assert_findings(report,
                        "!different-threads unprofiled-shift !input-caveat "
                        "!unprofiled-time !different-machines",
                        sentences[i]);
}

static void test_matched_share(void)
{
    g_autoptr(RlReport) report = rl_test_report(
        HEAD "| a | b |\n| f._omp_fn.0 | binary | 3 | NA |\n| f.omp_outlined | binary | NA | 2 |\n"
             "| .omp_outlined. | binary | 5 | 5 |\n| g | binary | NA | 5 |\n");
    g_autoptr(RlComparison) both = rl_test_compare(report, "baseline", "a", NULL);
    g_autoptr(RlComparison) one =
        rl_test_compare(report, "hidden", (const char *[]){"b", NULL}, NULL);
    g_assert_cmpfloat_with_epsilon(rl_findings_get(both)->matched_share, 0.25, 1e-12);
    g_assert_true(isnan(rl_findings_get(one)->matched_share));
}

enum {
    N_ROWS = 9,
    N_BUILDS = 3
};

static void shuffle(GRand *random, guint *order, guint length)
{
    for (guint i = 0; i < length; i++) {
        guint other = g_rand_int_range(random, 0, (int)i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

/* All that is said about the table of @seed, with its rows and builds in a random order. */
static char *tell(guint32 seed, GRand *disorder)
{
    static const char *const symbols[N_ROWS] = {"f._omp_fn.0 | binary",
                                                "f._omp_fn.1 | binary",
                                                "g | binary",
                                                "h | binary",
                                                ".omp_outlined. | binary",
                                                "exp | libm.so.6",
                                                "pow | libm.so.6",
                                                "gomp_barrier_wait | libgomp.so.1",
                                                "memcpy | libc.so.6"};
    static const char *const names[] = {"a", "b", "c", NULL};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int tenths[N_ROWS][N_BUILDS];
    for (guint i = 0; i < N_ROWS * N_BUILDS; i++)
        tenths[i / N_BUILDS][i % N_BUILDS] = g_rand_int_range(random, -3, 40);
    guint rows[N_ROWS];
    guint builds[N_BUILDS];
    shuffle(disorder, rows, N_ROWS);
    shuffle(disorder, builds, N_BUILDS);

    g_autoptr(GString) table = g_string_new(HEAD);
    g_string_append_printf(table, "| %s | %s | %s |\n", names[builds[0]], names[builds[1]],
                           names[builds[2]]);
    for (guint row = 0; row < N_ROWS; row++) {
        g_string_append_printf(table, "| %s |", symbols[rows[row]]);
        for (guint build = 0; build < N_BUILDS; build++) {
            int value = tenths[rows[row]][builds[build]];
            g_string_append_printf(table, " %s |",
                                   value < 0 ? "NA" : rl_format_data(value / 10.0).text);
        }
        g_string_append_c(table, '\n');
    }
    g_autoptr(RlReport) report = rl_test_report(table->str);
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "baseline", "a", "order", names, NULL);
    g_assert_cmpuint(rl_findings_get(comparison)->list->len, <=, 7);
    g_autofree char *findings = describe(comparison, TRUE);
    g_autofree char *headline = rl_headline_for_verdict(comparison);
    return g_strdup_printf("%s\n%s\n%.9f", headline, findings,
                           rl_findings_get(comparison)->matched_share);
}

static void test_order(void)
{
    g_autoptr(GRand) disorder = g_rand_new_with_seed(1);
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autofree char *first = tell(seed, disorder);
        rl_assert_text(tell(seed, disorder), first);
    }
}

static void assert_credited(const char *serial, const char *parallel, const char *place)
{
    g_autofree char *text =
        g_strdup_printf("| Name | Module | Time | Nb Threads |\n| a | b | a | b |\n"
                        "| serial | binary | 4 | 1 | %s |\n| loop | binary | 10 | 8 | %s |\n",
                        serial, parallel);
    g_autoptr(RlReport) report = rl_test_report(text);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    g_autofree char *headline = rl_headline_for_verdict(comparison);
    g_autofree char *findings = describe(comparison, TRUE);
    g_autofree char *sentence = g_strdup_printf("Time in %s falls", place);
    g_assert_true(g_str_has_suffix(headline, place));
    g_assert_nonnull(strstr(findings, sentence));
}

static void test_more_threads(void)
{
    assert_credited("1 | 1", "1 | 4", "loop");
    assert_credited("1 | 4", "1 | 4", "serial");
    assert_credited("1 | 1", "4 | 4", "serial");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/findings/samples", test_samples);
    g_test_add_func("/findings/views", test_views);
    g_test_add_func("/findings/rules", test_rules);
    g_test_add_func("/findings/runs", test_runs);
    g_test_add_func("/findings/matched-share", test_matched_share);
    g_test_add_func("/findings/order", test_order);
    g_test_add_func("/findings/more-threads", test_more_threads);
    g_test_add_func("/findings/counts-are-not-time", test_counts_are_not_time);
    return g_test_run();
}
