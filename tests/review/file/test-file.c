#include "import/rl-loader.h"
#include "model/rl-report-builder.h"
#include "review/file/rl-review-file.h"
#include "review/reload/rl-reload.h"
#include "support/rl-test-results.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

static void assert_same_number(double a, double b)
{
    g_assert_true(a == b || (isnan(a) && isnan(b)));
}

static void assert_same_build(RlBuild *a, RlBuild *b)
{
    const char *(*const texts[])(RlBuild *) = {rl_build_get_id, rl_build_get_name,
                                               rl_build_get_untrimmed_name, rl_build_get_full_name,
                                               rl_build_get_compiler};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_cmpstr(texts[i](a), ==, texts[i](b));
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        g_assert_cmpstr(rl_build_get_fact(a, fact), ==, rl_build_get_fact(b, fact));
    assert_same_number(rl_build_get_wall_time(a), rl_build_get_wall_time(b));
    assert_same_number(rl_build_get_profiled_time(a), rl_build_get_profiled_time(b));
    g_assert_cmpint(rl_build_get_sampling(a), ==, rl_build_get_sampling(b));
    assert_same_number(rl_build_get_samples(a), rl_build_get_samples(b));
    rl_assert_text(g_canonicalize_filename(rl_build_get_origin(a), NULL), rl_build_get_origin(b));
    g_assert_cmpuint(rl_build_get_origin_index(a), ==, rl_build_get_origin_index(b));
    g_assert_cmpuint(rl_build_get_n_runs(a), ==, rl_build_get_n_runs(b));
}

static void assert_same_symbols(RlReport *a, RlReport *b)
{
    g_assert_cmpuint(rl_report_get_n_symbols(a), ==, rl_report_get_n_symbols(b));
    for (guint i = 0; i < rl_report_get_n_symbols(a); i++) {
        const RlSymbol *first = &rl_report_get_symbols(a)[i];
        const RlSymbol *second = &rl_report_get_symbols(b)[i];
        g_assert_cmpstr(first->name, ==, second->name);
        g_assert_cmpstr(first->module, ==, second->module);
        g_assert_cmpint(first->stated_category, ==, second->stated_category);
        for (guint build = 0; build < rl_report_get_n_builds(a); build++)
            g_assert_cmpstr(rl_report_get_source(a, i, build), ==,
                            rl_report_get_source(b, i, build));
    }
}

static void assert_same_report(RlReport *a, RlReport *b)
{
    g_assert_cmpstr(rl_report_get_name(a), ==, rl_report_get_name(b));
    g_assert_cmpstr(rl_report_get_format(a), ==, rl_report_get_format(b));
    g_assert_cmpstr(rl_report_get_unit(a), ==, rl_report_get_unit(b));
    g_assert_cmpstr(rl_report_get_profiler(a), ==, rl_report_get_profiler(b));
    g_assert_true(g_strv_equal(rl_report_get_caveats(a), rl_report_get_caveats(b)));
    g_assert_cmpuint(rl_report_get_n_builds(a), ==, rl_report_get_n_builds(b));
    for (guint i = 0; i < rl_report_get_n_builds(a); i++)
        assert_same_build(rl_report_get_build(a, i), rl_report_get_build(b, i));
    assert_same_symbols(a, b);
    g_assert_cmpuint(rl_report_get_n_metrics(a), ==, rl_report_get_n_metrics(b));
    for (guint i = 0; i < rl_report_get_n_metrics(a); i++) {
        const RlMetric *metric = rl_report_get_metric(a, i);
        g_assert_true(metric == rl_report_get_metric(b, i));
        for (guint cell = 0; cell < rl_report_get_n_symbols(a) * rl_report_get_n_builds(a); cell++)
            assert_same_number(rl_report_get_values(a, metric)[cell],
                               rl_report_get_values(b, metric)[cell]);
    }
}

static void assert_same_parts(const RlSlideParts *a, const RlSlideParts *b)
{
    g_assert_cmpint(a->kind, ==, b->kind);
    g_assert_cmpstr(a->text, ==, b->text);
    g_assert_cmpuint(a->annotations.length, ==, b->annotations.length);
    for (guint i = 0; i < a->annotations.length; i++) {
        const RlAnnotation *first = &a->annotations.items[i];
        const RlAnnotation *second = &b->annotations.items[i];
        g_assert_cmpstr(first->text, ==, second->text);
        g_assert_cmpstr(first->row, ==, second->row);
        g_assert_cmpstr(first->build, ==, second->build);
        g_assert_cmpstr(first->at, ==, second->at);
        g_assert_cmpstr(first->file, ==, second->file);
        g_assert_cmpuint(first->line, ==, second->line);
    }
}

static void assert_survives(const RlReview *review)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "a.runlens");
    g_autoptr(GError) error = NULL;
    rl_review_save(review, path, &error);
    g_assert_no_error(error);
    g_autoptr(RlReview) loaded = rl_review_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpstrv(loaded->sources, review->sources);
    g_assert_cmpuint(loaded->reports->len, ==, review->reports->len);
    for (guint i = 0; i < review->reports->len; i++) {
        assert_same_report(review->reports->pdata[i], loaded->reports->pdata[i]);
        g_assert_true(rl_view_equal(review->views->pdata[i], loaded->views->pdata[i]));
    }
    g_assert_cmpuint(loaded->slides->len, ==, review->slides->len);
    for (guint i = 0; i < review->slides->len; i++) {
        RlSlide *a = review->slides->pdata[i];
        RlSlide *b = loaded->slides->pdata[i];
        g_assert_cmpstr(rl_slide_get_report_name(a), ==, rl_slide_get_report_name(b));
        g_assert_cmpstr(rl_slide_get_notes(a), ==, rl_slide_get_notes(b));
        g_assert_true(rl_view_equal(rl_slide_get_view(a), rl_slide_get_view(b)));
        assert_same_parts(rl_slide_get_parts(a), rl_slide_get_parts(b));
    }
}

static void assert_folder_survives(const char *path)
{
    const char *paths[] = {path, NULL};
    g_autoptr(RlCollection) collection = rl_load(paths);
    g_autoptr(RlReview) review = rl_review_new(paths);
    g_autoptr(RlView) view = rl_view_new();
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        rl_review_add_report(review, rl_collection_get_report(collection, i), view);
    g_assert_cmpuint(review->reports->len, >, 0);
    assert_survives(review);

    g_autoptr(RlReload) reload = rl_reload_run(review, RL_RELOAD_TRUSTS_SHRUNK, NULL, NULL);
    const RlReview *fresh = reload->review;
    g_assert_cmpuint(rl_collection_get_n_problems(reload->collection), ==, 0);
    for (guint i = 0; i < review->reports->len; i++) {
        RlReport *old = review->reports->pdata[i];
        for (guint build = 0; build < rl_report_get_n_builds(old); build++)
            g_assert_cmpfloat_with_epsilon(
                rl_report_get_derived_time(old, build),
                rl_report_get_derived_time(fresh->reports->pdata[i], build), 1e-6);
    }
}

static void test_samples(void)
{
    g_autofree char *path = rl_test_sample_path(NULL);
    assert_folder_survives(path);
}

static void test_corpus(void)
{
    if (!g_getenv("RUNLENS_CORPUS")) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }
    g_autofree char *path = g_build_filename(g_getenv("RUNLENS_CORPUS"), "maqao", NULL);
    assert_folder_survives(path);
}

static char *dup_random_text(GRand *rand)
{
    static const gunichar rare[] = {0xE9, 0x2028, 0xFEFF, 0x1F600};
    GString *text = g_string_new(NULL);
    for (int i = g_rand_int_range(rand, 0, 12); i > 0; i--) {
        guint pick = g_rand_int_range(rand, 1, 128 + G_N_ELEMENTS(rare));
        g_string_append_unichar(text, pick < 128 ? pick : rare[pick - 128]);
    }
    return g_string_free(text, FALSE);
}

static double pick_number(GRand *rand)
{
    const double numbers[] = {NAN, 0, 1e-10, 1e20, 5e-324, g_rand_double(rand) * 1e3};
    return numbers[g_rand_int_range(rand, 0, G_N_ELEMENTS(numbers))];
}

static RlReport *make_random_report(GRand *rand)
{
    g_autofree char *name = dup_random_text(rand);
    g_autofree char *path = g_strconcat("/nonexistent/\xE9%41", name, NULL);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new(name, path, "table", NULL);
    g_assert_true(rl_report_builder_set_builds(builder, (const char *[]){"a", name, NULL}, NULL));
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 1);
    rl_build_set_wall_time(build, pick_number(rand));
    rl_build_set_fact(build, RL_FACT_FLAGS, name);
    rl_build_set_sampling(build, g_rand_int_range(rand, 0, RL_SAMPLING_KERNEL + 1));
    rl_build_set_samples(build, pick_number(rand));
    rl_report_builder_note(builder, RL_CAVEAT_LITERAL, name, NULL);
    rl_report_builder_note(builder, RL_CAVEAT_COVERAGE_OFF, name, rl_caveat_share(0.25).text, NULL);
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_column(builder, rl_metric_intern("Time"));
    for (int i = g_rand_int_range(rand, 1, 40); i > 0; i--) {
        g_autofree char *text = dup_random_text(rand);
        RlSymbol symbol = {text, i % 3 ? name : text, g_rand_int_range(rand, -1, RL_N_CATEGORIES)};
        int index = rl_report_builder_add_symbol(builder, &symbol, NULL);
        for (guint cell = 0; cell < 4; cell++)
            rl_report_builder_get_cells(builder, cell / 2, index)[cell % 2] = pick_number(rand);
        rl_report_builder_set_source(builder, index, i % 2, text);
    }
    return rl_report_builder_finish(builder, NULL);
}

static void test_random(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    g_autoptr(RlReview) review = rl_review_new((const char *[]){"/nonexistent/\xFF%", NULL});
    for (int i = 0; i < 100; i++) {
        g_autoptr(RlReport) report = make_random_report(rand);
        g_autofree char *text = dup_random_text(rand);
        g_autoptr(RlView) view = rl_view_new();
        g_object_set(view, "title", text, "hidden", (char *[]){text, NULL}, "top", i - 1, "kind",
                     i % (RL_KIND_TABLE + 1), "tie", fmin(pick_number(rand), 100), NULL);
        g_object_set(view, "labels", (char *[]){"a", text, NULL}, NULL);
        rl_review_add_report(review, report, view);
        const RlAnnotation annotations[] = {
            {text, text, "a"}, {.build = text, .at = "8"}, {text, .file = "a.c", .line = i}};
        RlSlideParts parts = {i % RL_N_SLIDE_KINDS, rl_report_get_name(report), view, text, text,
                              {annotations, i % 4}};
        g_ptr_array_add(review->slides, rl_slide_new_from_parts(&parts));
    }
    assert_survives(review);
    g_setenv("LOCPATH", g_test_get_dir(G_TEST_BUILT), TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, RL_TEST_COMMA_LOCALE));
    assert_survives(review);
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

static void assert_version_1_slides(const RlReview *review)
{
    g_assert_cmpuint(review->slides->len, ==, 8);
    g_assert_cmpstr(rl_slide_get_notes(review->slides->pdata[0]), ==,
                    "Open with this.\nThen “why”.");
    g_autoptr(RlView) full = g_object_new(
        RL_TYPE_VIEW, "kind", RL_KIND_WATERFALL, "metric", "coverage", "grouping",
        RL_GROUPING_SYMBOL, "coloring", RL_COLORING_RATIO, "top", 7, "filter", "s", "category",
        "application", "module", "program", "sort", RL_SORT_CHANGE, "sort-build", "gcc",
        "sort-reversed", TRUE, "columns", NULL, "tie", 1.5, "title", "Why", "callout-row",
        "symbol:solver:1:step", "baseline", "orig", "target", "gcc", "order",
        (char *[]){"gcc", "orig", NULL}, "hidden", (char *[]){"icx", NULL}, "expanded",
        (char *[]){"category:openmp", NULL}, "reports", (char *[]){"solver", NULL}, "corrections",
        rl_view_get_choices(review->views->pdata[0])->corrections, NULL);
    RlAnnotations annotations = rl_slide_get_parts(review->slides->pdata[1])->annotations;
    g_assert_cmpuint(annotations.length, ==, 1);
    g_assert_cmpstr(annotations.items[0].text, ==, "Here");
    g_assert_true(rl_view_equal(full, rl_slide_get_view(review->slides->pdata[1])));

    /* Files leave defaults out, so the defaults are part of the format. */
    g_autoptr(RlView) plain = g_object_new(
        RL_TYPE_VIEW, "kind", RL_KIND_HEATMAP, "metric", "time", "grouping", RL_GROUPING_OVERVIEW,
        "coloring", RL_COLORING_AUTO, "top", -1, "sort", RL_SORT_WEIGHT, "tie", 3.0, "columns",
        (char *[]){":module", ":category", ":change", ":ratio", NULL}, NULL);
    g_assert_true(rl_view_equal(plain, rl_slide_get_view(review->slides->pdata[2])));
}

/* The words of the enumerations and the keys of rows are part of the format too. */
static void assert_version_1_words(const RlReview *review)
{
    static const struct {
        RlKind kind;
        RlGrouping grouping;
        RlColoring coloring;
        RlSort sort;
        const char *called_out;
    } slides[] = {
        {RL_KIND_SUMMARY, RL_GROUPING_FUNCTION, RL_COLORING_AUTO, RL_SORT_NAME},
        {RL_KIND_BARS, RL_GROUPING_MODULE, RL_COLORING_CHANGE, RL_SORT_VALUE, "libm.so.6"},
        {RL_KIND_STACKED, RL_GROUPING_CATEGORY, RL_COLORING_VALUE, RL_SORT_RATIO},
        {RL_KIND_THREADS, RL_GROUPING_OVERVIEW, RL_COLORING_AUTO, RL_SORT_WEIGHT, "solve"},
        {RL_KIND_TABLE, RL_GROUPING_OVERVIEW, RL_COLORING_AUTO, RL_SORT_WEIGHT, "OpenMP runtime"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(slides); i++) {
        g_autoptr(RlComparison) shown =
            RL_COMPARISON(rl_review_make_subject(review, review->slides->pdata[3 + i], NULL));
        const RlChoices *choices = rl_comparison_get_choices(shown);
        g_assert_cmpint(rl_view_get_choices(rl_slide_get_view(review->slides->pdata[3 + i]))->kind,
                        ==, slides[i].kind);
        g_assert_cmpint(choices->grouping, ==, slides[i].grouping);
        g_assert_cmpint(choices->coloring, ==, slides[i].coloring);
        g_assert_cmpint(choices->sort, ==, slides[i].sort);
        int row = rl_comparison_find_row(shown, choices->callout_row);
        rl_assert_text(row < 0 ? NULL : rl_row_dup_label(rl_comparison_get_row(shown, row)),
                       slides[i].called_out);
    }
}

static void assert_version_1_repeats(RlReport *report)
{
    g_assert_cmpstr(rl_report_get_unit(report), ==, "CPU s");
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, 2);
    RlBuild *repeated = rl_report_get_build(report, 0);
    g_assert_cmpuint(rl_build_get_n_runs(repeated), ==, 2);
    g_assert_cmpfloat(rl_build_get_profiled_time(repeated), ==, 4.5);
    g_assert_cmpfloat(rl_build_get_wall_time(repeated), ==, 2.25);
    g_assert_null(rl_build_get_compiler(rl_report_get_build(report, 1)));
    g_autoptr(RlComparison) comparison = rl_test_compare(report, NULL, NULL);
    rl_assert_row(comparison, "relax", "3.50 2.50");
}

/* Never edit this file: users hold others like it. */
static void test_version_1(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReview) review = rl_review_load(
        g_test_get_filename(G_TEST_DIST, "review", "version-1.runlens", NULL), &error);
    g_assert_no_error(error);
    g_assert_cmpstr(review->sources[0], ==, "/nonexistent/caf\xE9 100%");
    RlReport *report = review->reports->pdata[0];
    const double *times = rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
    rl_assert_text(rl_test_format_values(times, 9), "6.00 3.00 5.00 2.00 0.00 0.01 NA 1.00 NA");
    g_assert_cmpstr(rl_build_get_compiler(rl_report_get_build(report, 2)), ==, "aocc");
    g_assert_cmpuint(rl_report_get_n_metrics(report), ==, 8);
    g_assert_nonnull(rl_report_find_metric(report, "cache-misses"));
    g_assert_cmpstr(rl_report_get_source(report, 0, 1), ==, "solve.c:10-42");
    g_assert_cmpint(rl_report_get_symbols(report)[2].stated_category, ==, RL_CATEGORY_OPENMP);
    g_assert_cmpint(rl_report_find_build(report, "runs/solver gcc"), ==, 1);
    g_assert_cmpfloat(rl_build_get_wall_time(rl_report_get_build(report, 1)), ==, 4.25);
    g_autoptr(RlComparison) comparison = rl_comparison_new(report, review->views->pdata[0]);
    rl_assert_row(comparison, "solve", "8.00 3.00");
    assert_version_1_slides(review);
    assert_version_1_words(review);
    assert_version_1_repeats(review->reports->pdata[1]);
    assert_survives(review);
}

/* Runlens wrote this one itself, with renamed builds, a merge, repeats and a generated deck. */
static void test_version_1_as_saved(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReview) review = rl_review_load(
        g_test_get_filename(G_TEST_DIST, "review", "version-1-saved.runlens", NULL), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(review->slides->len, ==, 9);
    for (guint i = 0; i < review->slides->len; i++)
        g_assert_cmpstr(rl_view_get_choices(rl_slide_get_view(review->slides->pdata[i]))->metric,
                        ==, "time");

    const RlSlideParts *first = rl_slide_get_parts(review->slides->pdata[0]);
    g_assert_cmpstr(first->notes, ==, "Ask about this.");
    g_assert_cmpstr(first->annotations.items[0].text, ==, "The second pack\nis the inlined one.");
    g_autoptr(RlComparison) shown =
        RL_COMPARISON(rl_review_make_subject(review, review->slides->pdata[0], NULL));
    int row = rl_comparison_find_row(shown, first->annotations.items[0].row);
    rl_assert_text(rl_test_format_values(rl_comparison_get_row(shown, row)->values, 3),
                   "2.00 0.50 0.75");
    const RlVerdict *verdict = rl_comparison_get_verdict(shown);
    g_assert_cmpstr(verdict->standings[verdict->baseline].name, ==, "GNU");
    g_assert_cmpstr(rl_build_get_compiler(verdict->standings[2].build), ==, "icx");
    g_autoptr(RlComparison) merged =
        rl_comparison_new(review->reports->pdata[0], review->views->pdata[0]);
    rl_assert_row(merged, "relax", "10.00 7.00 5.25");

    RlReport *repeated = review->reports->pdata[1];
    g_assert_cmpuint(rl_build_get_n_runs(rl_report_get_build(repeated, 0)), ==, 2);
    g_assert_cmpstr(rl_report_get_caveats(repeated)[0], ==,
                    "The table names no unit, so its numbers are read as seconds.");
    assert_survives(review);
}

static void test_version_2(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReview) review = rl_review_load(
        g_test_get_filename(G_TEST_DIST, "review", "version-2.runlens", NULL), &error);
    g_assert_no_error(error);
    g_assert_cmpint(rl_slide_get_parts(review->slides->pdata[0])->kind, ==, RL_SLIDE_TEXT);
    g_assert_cmpuint(rl_slide_get_parts(review->slides->pdata[1])->annotations.items[3].line, ==,
                     65);
    g_autoptr(RlComparison) shown =
        RL_COMPARISON(rl_review_make_subject(review, review->slides->pdata[1], NULL));
    const RlChoices *choices = rl_comparison_get_choices(shown);
    g_assert_cmpstr(choices->metric, ==, "");
    int row = rl_comparison_find_row(shown, choices->callout_row);
    rl_assert_text(rl_test_format_values(rl_comparison_get_row(shown, row)->values, 2),
                   "1.50 0.50");
    const RlVerdict *verdict = rl_comparison_get_verdict(shown);
    g_assert_cmpstr(verdict->standings[verdict->baseline].name, ==, "Intel");
    g_assert_nonnull(
        strstr(rl_report_get_caveats(review->reports->pdata[0])[0], "“icx.txt” hold only 80%"));
    assert_survives(review);
}

static void test_link_and_mode(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *target = rl_test_folder_write(folder, "target.runlens", "");
    const char *link = rl_test_folder_path(folder, "link.runlens");
    g_assert_no_errno(g_chmod(target, 0600));
    g_assert_no_errno(symlink(target, link));
    g_autoptr(RlReview) review = rl_review_new(NULL);
    g_assert_true(rl_review_save(review, link, NULL));
    g_assert_true(rl_review_save(review, link, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_assert_no_errno(g_stat(target, &status));
    g_assert_cmpint(status.st_size, >, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static RlReview *review_noting(const char *notes)
{
    RlReview *review = rl_review_new(NULL);
    g_autoptr(RlView) view = rl_view_new();
    g_ptr_array_add(review->slides, rl_slide_new("", view, notes));
    return review;
}

static void assert_notes(const char *path, const char *notes)
{
    g_autoptr(RlReview) review = rl_review_load(path, NULL);
    g_assert_cmpstr(rl_slide_get_notes(review->slides->pdata[0]), ==, notes);
}

static void test_changed_on_disk(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "a.runlens");
    g_autoptr(RlReview) mine = review_noting("A");
    g_autoptr(RlReview) theirs = review_noting("B");
    g_autofree char *saved = NULL;
    g_autofree char *opened = NULL;
    g_assert_true(rl_review_save_tagged(mine, path, NULL, &saved, NULL));
    rl_review_unref(rl_review_load_tagged(path, &opened, NULL));
    g_assert_true(rl_review_save_tagged(theirs, path, opened, NULL, NULL));

    g_autoptr(GError) error = NULL;
    g_assert_false(rl_review_save_tagged(mine, path, saved, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    assert_notes(path, "B");
    g_assert_no_errno(g_remove(path));
    g_assert_true(rl_review_save_tagged(mine, path, saved, NULL, NULL));
}

static void test_backup(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "a.runlens");
    const char *backup = rl_test_folder_path(folder, "a.runlens~");
    g_autoptr(RlReview) edited = review_noting("By hand");
    g_autoptr(RlReview) generated = review_noting("Generated");
    g_assert_true(rl_review_save_with_backup(edited, path, NULL));
    g_assert_false(g_file_test(backup, G_FILE_TEST_EXISTS));
    for (guint i = 0; i < 2; i++)
        g_assert_true(rl_review_save_with_backup(generated, path, NULL));
    assert_notes(path, "Generated");
    assert_notes(backup, "By hand");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/file/samples", test_samples);
    g_test_add_func("/review/file/corpus", test_corpus);
    g_test_add_func("/review/file/random", test_random);
    g_test_add_func("/review/file/version-1", test_version_1);
    g_test_add_func("/review/file/version-1-as-saved", test_version_1_as_saved);
    g_test_add_func("/review/file/version-2", test_version_2);
    g_test_add_func("/review/file/link-and-mode", test_link_and_mode);
    g_test_add_func("/review/file/changed-on-disk", test_changed_on_disk);
    g_test_add_func("/review/file/backup", test_backup);
    return g_test_run();
}
