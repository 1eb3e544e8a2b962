/* Loops and findings from time by line and remarks: on made-up runs, the sample and the corpus. */

#include "analysis/comparison/rl-correct.h"
#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-headline.h"
#include "analysis/loops/rl-line-loops.h"
#include "analysis/loops/rl-loop-remarks.h"
#include "analysis/loops/rl-run-loops.h"
#include "import/remarks/rl-remark-search.h"
#include "import/rl-loader.h"
#include "model/code/rl-why.h"
#include "review/file/rl-review-file.h"
#include "review/reload/rl-reload.h"
#include "support/rl-test.h"

static RlRemarks *make_remarks(const RlRemark *list, guint length)
{
    g_autoptr(RlRemarksBuilder) builder = rl_remarks_builder_new();
    for (guint i = 0; i < length; i++)
        g_assert_true(rl_remarks_builder_add(builder, &list[i], NULL));
    return rl_remarks_builder_finish(builder);
}

/* The loops of @source, where each line has a second: "FIRST-LAST:TIME:WORDS". */
static char *list_text_loops(const char *source, const RlRemarks *remarks)
{
    g_autoptr(RlLineTimes) times = rl_line_times_new();
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        rl_line_times_keep_text(times, "/w/a.c", i + 1, lines[i]);
        rl_line_times_add(times, &(RlLineTime){"f", "", &(RlFrame){"/w/a.c", i + 1}, 1, 1});
    }
    g_autoptr(RlLoopTable) table = rl_loop_table_new();
    rl_line_loops_add(table, times, remarks);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rl_loop_table_get_length(table); i++) {
        const RlBinaryLoop *loop = rl_loop_table_get(table, i);
        g_string_append_printf(text, "%s%u-%u:%g:%s", i > 0 ? " " : "", loop->ranges->first,
                               loop->ranges->last, loop->figures[RL_LOOP_TIME],
                               loop->remark ? loop->remark->words : "");
    }
    return g_string_free(text, FALSE);
}

#define LOOP(outcome, at, says, ...)                                                               \
    {                                                                                              \
        RL_REMARK_LOOP, RL_REMARK_##outcome, .file = "a.c", .line = (at), .words = (says),         \
                                             __VA_ARGS__                                           \
    }

static void test_loops_that_are_not_indented(void)
{
    rl_assert_text(
        list_text_loops("  for (;;) {\n  for (;;) { // {\n  x = 1;\n  }\n  y = 1;\n  }\n  z = 1;",
                        NULL),
        "1-6:3: 2-4:3:");
    rl_assert_text(list_text_loops("  for (;;)\n  for (;;)\n    x = 1;\n  z = 1;", NULL),
                   "1-3:1: 2-3:2:");
    rl_assert_text(
        list_text_loops("  do j = 1, n\n  do i = 1, n\n    x = 1\n  end do\n  end do\n  z = 1",
                        NULL),
        "1-5:2: 2-4:3:");
    rl_assert_text(list_text_loops("  for (;;) x = 1; /* one */\n  z = 1;", NULL), "1-1:1:");
}

static void test_loops_in_text(void)
{
    static const char c[] = "void f(void) {\n"
                            "#pragma omp parallel for\n"
                            "  for (j = 0; j < n; j++)\n"
                            "  {\n"
                            "    for (i = 0; i < 3; i++)\n"
                            "      x[j][i] = 0;\n"
                            "    y[j] = 1;\n"
                            "  }\n"
                            "  double done = 0;\n"
                            "  if (done) {\n"
                            "    done = 1;\n"
                            "  }\n"
                            "}";
    rl_assert_text(list_text_loops(c, NULL), "2-8:5: 5-6:2:");
    const RlRemark unrolled[] = {LOOP(DONE, 2, "outer"), LOOP(REPLACED, 5, "unrolled")};
    g_autoptr(RlRemarks) clang = make_remarks(unrolled, G_N_ELEMENTS(unrolled));
    rl_assert_text(list_text_loops(c, clang), "2-8:5:outer 5-6:2:outer");
    const RlRemark nested[] = {LOOP(MISSED, 3, "outer"), LOOP(DONE, 6, "inner"),
                               LOOP(MISSED, 5, "elsewhere", .function = "g")};
    g_autoptr(RlRemarks) gcc = make_remarks(nested, G_N_ELEMENTS(nested));
    rl_assert_text(list_text_loops(c, gcc), "2-8:5:outer 5-6:2:inner");

    const RlRemark parallel[] = {LOOP(MISSED, 5, "outer", .column = 5),
                                 LOOP(MISSED, 5, "inner", .column = 19)};
    g_autoptr(RlRemarks) openmp = make_remarks(parallel, G_N_ELEMENTS(parallel));
    rl_assert_text(list_text_loops(c, openmp), "2-8:5: 5-6:2:inner");

    const RlRemark both[] = {LOOP(DONE, 1, "array"), LOOP(DONE, 2, "yes"), LOOP(MISSED, 2, "no")};
    g_autoptr(RlRemarks) unsure = make_remarks(both, G_N_ELEMENTS(both));
    rl_assert_text(
        list_text_loops(
            "  a = b\n  rows: DO i = 1, n\n    s = s + a(i)\n  END DO rows\n  print *, s", unsure),
        "1-1:1:array 2-4:3:");
}

static void test_profilers_loops(void)
{
    const RlRemark list[] = {LOOP(MISSED, 10, "outer"), LOOP(DONE, 11, "inner"),
                             LOOP(DONE, 20, "directive"), LOOP(DONE, 30, "f", .function = "f"),
                             LOOP(MISSED, 30, "g", .function = "g")};
    static const char *const cases[][3] = {{"/w/a.c:10-13", "f", "inner"},
                                           {"a.c:21-22", "f", "directive"},
                                           {"a.c:30-31", "g._omp_fn.0", "g"},
                                           {"a.c:40-41", "f", NULL},
                                           {"/w/data.c:10-13", "f", NULL}};
    g_autoptr(RlRemarks) remarks = make_remarks(list, G_N_ELEMENTS(list));
    g_autoptr(RlLoopTable) table = rl_loop_table_new();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        RlBinaryLoop blank = rl_binary_loop_blank();
        blank.symbol = cases[i][1];
        const RlRemark *found =
            rl_loop_remarks_find(remarks, rl_loop_table_add_at(table, &blank, cases[i][0], NULL));
        g_assert_cmpstr(found ? found->words : NULL, ==, cases[i][2]);
    }
}

static RlReport *load(const char *path)
{
    g_autoptr(RlCollection) collection = rl_load((const char *[]){path, NULL});
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    return g_object_ref(rl_collection_get_report(collection, 0));
}

static RlComparison *compare(RlReport *report, const char *baseline, const char *other)
{
    g_autoptr(GStrvBuilder) hidden = g_strv_builder_new();
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        const char *id = rl_build_get_id(rl_report_get_build(report, i));
        if (!g_str_equal(id, baseline) && !g_str_equal(id, other))
            g_strv_builder_add(hidden, id);
    }
    g_auto(GStrv) ids = g_strv_builder_end(hidden);
    return rl_test_compare(report, "baseline", baseline, "hidden", ids, NULL);
}

/* The finding of @kind whose text holds @subject, or NULL. */
static const RlFinding *find(RlComparison *comparison, const char *kind, const char *subject)
{
    const GArray *list = rl_findings_get(comparison)->list;
    for (guint i = 0; i < list->len; i++) {
        const RlFinding *finding = &g_array_index(list, RlFinding, i);
        if (g_str_equal(finding->kind, kind) && strstr(finding->text, subject))
            return finding;
    }
    return NULL;
}

static void assert_says(const RlFinding *finding, const char *pattern)
{
    g_assert_nonnull(finding);
    if (!g_pattern_match_simple(pattern, finding->text))
        g_assert_cmpstr(finding->text, ==, pattern);
}

static void test_sample(void)
{
    g_autofree char *samples = rl_test_sample_path(NULL);
    g_autofree char *path = g_build_filename(samples, "kernels", NULL);
    g_autoptr(RlReport) report = load(path);
    g_autoptr(RlComparison) icx = compare(report, "clang", "icx");
    assert_says(find(icx, "compiler-reason", "dot"),
                "*0.25*clang*0.0*icx vectorises it, and clang does not: reordering*reduction "
                "clause*-ffast-math*");
    assert_says(find(icx, "compiler-reason", "decay"),
                "*the math library, takes 0.2*clang*0.0*calls a function*");
    g_assert_null(find(icx, "compiler-reason", "chase"));
    g_autoptr(RlComparison) gcc = compare(report, "clang", "gcc");
    assert_says(find(gcc, "vectorised-no-gain", "dot"),
                "*gcc reports it as vectorised, but it still adds one*");
    g_assert_null(find(gcc, "compiler-reason", "dot"));
    g_autoptr(RlComparison) both = compare(report, "gcc", "icx");
    assert_says(find(both, "compiler-reason", "dot"),
                "*Both vectorise it, but with gcc it still adds*");
}

static void write_profile(RlTestFolder *folder, const char *name, guint seconds, const char *rows)
{
    g_autofree char *text = g_strdup_printf(
        "# Samples: 40K of event 'cpu-clock'\n# Event count (approx.): %u000000000\n#\n"
        "# Overhead  Shared Object  Symbol  Source:Line\n"
        "# ........  .............  ......  ...........\n#\n%s",
        seconds, rows);
    rl_test_folder_write(folder, name, text);
}

static void write_inlining(RlTestFolder *folder)
{
    write_profile(folder, "r/new.txt", 2, "   100.00%  app            [.] f   /w/a.c:11\n");
    write_profile(folder, "r/old.txt", 10,
                  "    90.00%  app            [.] g   /w/a.c:2\n"
                  "    10.00%  app            [.] f   /w/a.c:11\n");
    rl_test_folder_write(folder, "r/old.log",
                         "a.c:11:3: missed:   not inlinable: f/1 -> g/0, --param x limit reached\n"
                         "a.c:10:1: missed: couldn't vectorize loop\n"
                         "a.c:11:3: missed: statement clobbers memory: g ();\n");
    rl_test_folder_write(folder, "make.log",
                         "a.c:11:3: optimized:  Inlined g/0 into f/1.\n"
                         "a.c:10:1: optimized: loop vectorized using 16 byte vectors\n");
}

static void assert_explained(RlReport *report)
{
    g_autoptr(RlComparison) comparison = compare(report, "old", "new");
    assert_says(find(comparison, "compiler-reason", "a.c:10"),
                "*together with g, takes 10.00*old and 2.00*it calls g, which is not inlined*");
    const RlFinding *inlined = find(comparison, "inlined-function", "");
    assert_says(inlined, "g takes 9.00*With new it is inlined into f (a.c:11)*Merge*10.00*2.00*");

    g_autofree char *headline = rl_headline_for_verdict(comparison);
    g_assert_true(g_str_has_suffix(headline, "the gain is in g and its caller f"));
    assert_says(find(comparison, "function-shift", ""),
                "*Time in g and its caller f falls by 8.00*about all of the gain.");

    g_autoptr(RlView) view = rl_view_copy(rl_comparison_get_view(comparison));
    rl_correct_merge(view, comparison, inlined->merge.row, inlined->merge.into);
    g_autoptr(RlComparison) merged =
        rl_test_compare(report, "corrections", rl_view_get_choices(view)->corrections, NULL);
    rl_assert_row(merged, "f", "2.00 10.00");
}

/* Builds that share a folder take only the remarks that are named after them, or given. */
static void test_given_remarks_last(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_inlining(folder);
    const char *results = rl_test_folder_path(folder, "r");
    g_autoptr(RlReport) plain = load(results);
    g_autoptr(RlComparison) before = compare(plain, "old", "new");
    g_assert_null(find(before, "compiler-reason", ""));
    g_assert_null(rl_loop_cell_get_remark(&rl_loops_get(plain)->loops[0].cells[0]));
    g_assert_nonnull(find(before, "no-remarks", "found for new."));
    g_assert_nonnull(find(before, "missing-function", "may be inlined"));

    g_autoptr(RlReport) report = rl_remarks_attach(
        plain, 0, (const char *[]){rl_test_folder_path(folder, "make.log"), NULL}, NULL, NULL);
    assert_explained(report);

    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlReview) review = rl_review_new((const char *[]){results, NULL});
    rl_review_add_report(review, report, view);
    const char *file = rl_test_folder_path(folder, "saved.runlens");
    g_assert_true(rl_review_save(review, file, NULL));
    g_autoptr(RlReview) saved = rl_review_load(file, NULL);
    assert_explained(saved->reports->pdata[0]);
    g_autoptr(RlReload) refreshed = rl_reload_run(saved, 0, NULL, NULL);
    assert_explained(refreshed->review->reports->pdata[0]);
    g_autoptr(RlReload) followed = rl_reload_run(review, RL_RELOAD_ADDS_NEW, NULL, NULL);
    assert_explained(followed->review->reports->pdata[0]);
}

static void check_expected_row(RlReport *report, char **row)
{
    enum {
        BUILD,
        FIRST = 2,
        LAST,
        FUNCTION,
        SECONDS,
        FUNCTION_SECONDS,
        VECTORISED = 8,
        REASON = 10
    };
    const RlLoops *loops = rl_loops_get(report);
    const RlLoop *loop = loops->loops;
    while (loop < loops->loops + loops->n_loops && g_strcmp0(loop->function, row[FUNCTION]) != 0)
        loop++;
    g_test_message("%s %s", row[BUILD], row[FUNCTION]);
    g_assert_true(loop < loops->loops + loops->n_loops);
    g_assert_cmpstr(loop->lines.file, ==, "kernels.c");
    g_assert_cmpuint(loop->lines.first, ==, g_ascii_strtoull(row[FIRST], NULL, 10));
    g_assert_cmpuint(loop->lines.last, <=, g_ascii_strtoull(row[LAST], NULL, 10));

    const RlLoopCell *cell = &loop->cells[rl_report_find_build(report, row[BUILD])];
    /* Without source text, lines with a trifle of the time may fall on either side. */
    g_assert_cmpfloat_with_epsilon(cell->figures.time, g_ascii_strtod(row[SECONDS], NULL), 0.002);
    g_assert_cmpint(cell->figures.vectorised, ==,
                    g_str_equal(row[VECTORISED], "yes") ? RL_VECTORISED_YES : RL_VECTORISED_NO);
    g_auto(GStrv) said = rl_loop_cell_dup_remarks(cell);
    g_autofree char *words = g_strjoinv("\n", said);
    g_auto(GStrv) phrases = g_strsplit(row[REASON], "; ", -1);
    for (char **phrase = phrases; *phrase; phrase++) {
        if (!strstr(words, *phrase))
            g_assert_cmpstr(words, ==, *phrase);
    }
}

static void test_corpus(void)
{
    const char *corpus = g_getenv("RUNLENS_CORPUS");
    if (!corpus) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }
    g_autofree char *builds = g_build_filename(corpus, "remarks", "builds", NULL);
    g_autoptr(RlReport) report = load(builds);
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, 7);
    g_assert_null(rl_report_get_caveats(report)[0]);
    g_assert_null(rl_loops_get(report)->caveats[0]);

    g_autofree char *path = g_build_filename(corpus, "remarks", "expected.tsv", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 7 * 6);
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) row = g_strsplit(*line, "\t", -1);
        check_expected_row(report, row);
    }

    for (guint pair = 0; pair < 7 * 7; pair++) {
        const char *one = rl_build_get_id(rl_report_get_build(report, pair / 7));
        const char *other = rl_build_get_id(rl_report_get_build(report, pair % 7));
        g_autoptr(RlComparison) comparison = compare(report, one, other);
        g_assert_null(find(comparison, "compiler-reason", "chase"));
        /* -ffast-math "vectorises" it into four scalar calls. */
        if (!strstr(one, "icx") && !strstr(other, "icx"))
            g_assert_null(find(comparison, "compiler-reason", "decay"));
    }
    g_autoptr(RlComparison) gcc = compare(report, "gcc12-O2", "gcc12-O3-native");
    assert_says(find(gcc, "vectorised-no-gain", "dot"), "*adds one number at a time*");
    assert_says(find(gcc, "compiler-reason", "blend"), "*its arrays may overlap*“restrict”*");
    assert_says(find(gcc, "compiler-reason", "scramble"), "*calls mix, which is not inlined*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/remarks/loops-in-text", test_loops_in_text);
    g_test_add_func("/remarks/profilers-loops", test_profilers_loops);
    g_test_add_func("/remarks/sample", test_sample);
    g_test_add_func("/remarks/given-remarks-last", test_given_remarks_last);
    g_test_add_func("/remarks/corpus", test_corpus);
    g_test_add_func("/remarks/loops-not-indented", test_loops_that_are_not_indented);
    return g_test_run();
}
