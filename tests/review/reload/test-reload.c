#include "model/rl-combine.h"
#include "model/view/rl-labels.h"
#include "review/file/rl-review-file.h"
#include "review/reload/rl-reload.h"
#include "support/rl-test-results.h"

#include <glib/gstdio.h>

static void write_table(RlTestFolder *folder, const char *name, const char *builds,
                        const char *rows)
{
    g_autofree char *text =
        g_strdup_printf("| Name | Module | Time (s) |\n|---|\n| %s |\n|---|\n%s", builds, rows);
    rl_test_folder_write(folder, name, text);
}

static RlReview *review_folder(RlTestFolder *folder, const char *name)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, name);
    g_autoptr(RlView) view = rl_view_new();
    RlReview *review = rl_review_new((const char *[]){rl_test_folder_path(folder, name), NULL});
    rl_review_add_report(review, rl_collection_get_report(collection, 0), view);
    return review;
}

static RlReview *refresh(const RlReview *review, const char *times, const char *problem)
{
    g_autoptr(RlReload) reload = rl_reload_run(review, RL_RELOAD_TRUSTS_SHRUNK, NULL, NULL);
    RlReview *fresh = rl_review_ref(reload->review);
    g_assert_cmpuint(rl_collection_get_n_problems(reload->collection), ==, problem != NULL);
    if (problem && !strstr(rl_collection_get_problem(reload->collection, 0)->message, problem))
        g_assert_cmpstr(rl_collection_get_problem(reload->collection, 0)->message, ==, problem);
    RlReport *report = fresh->reports->pdata[0];
    rl_assert_text(
        rl_test_format_values(rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME)),
                              rl_report_get_n_symbols(report) * rl_report_get_n_builds(report)),
        times);
    return fresh;
}

static void call_out_each_symbol(RlReview *review)
{
    g_autoptr(RlComparison) symbols =
        rl_test_compare(review->reports->pdata[0], "grouping", RL_GROUPING_SYMBOL, NULL);
    g_autoptr(RlView) view = rl_view_copy(rl_comparison_get_view(symbols));
    for (guint i = 0; i < rl_comparison_get_n_rows(symbols); i++) {
        g_autofree char *key = rl_row_dup_key(rl_comparison_get_row(symbols, i));
        g_object_set(view, "callout-row", key, NULL);
        g_ptr_array_add(review->slides, rl_slide_new("t", view, ""));
    }
}

/* The first time of the row that each slide calls out. */
static void assert_called_out(const RlReview *review, const char *expected)
{
    g_autofree double *times = g_new0(double, review->slides->len);
    for (guint i = 0; i < review->slides->len; i++) {
        g_autoptr(RlComparison) shown =
            RL_COMPARISON(rl_review_make_subject(review, review->slides->pdata[i], NULL));
        int row = rl_comparison_find_row(shown, rl_comparison_get_choices(shown)->callout_row);
        times[i] = row < 0 ? NAN : rl_comparison_get_row(shown, row)->times[0];
    }
    rl_assert_text(rl_test_format_values(times, review->slides->len), expected);
}

static void test_rows_reordered(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "runs/t.txt", "gcc",
                "| f | a | 4 |\n| g | a | 3 |\n| f | a | 2 |\n| f | b | 1 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "runs");
    call_out_each_symbol(review);
    write_table(folder, "runs/t.txt", "gcc",
                "| f | b | 11 |\n| g | a | 13 |\n| f | a | 14 |\n| f | a | 12 |\n");
    g_autoptr(RlReload) reload = rl_reload_run(review, RL_RELOAD_ADDS_NEW, NULL, NULL);
    g_assert_true(reload->has_news);
    assert_called_out(reload->review, "14.00 13.00 12.00 11.00");
}

static void test_names_shift(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "t.txt", "/x/new/gcc | /x/new/icx", "| f | a | 1 | 2 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "t.txt");
    RlView *view = review->views->pdata[0];
    g_object_set(view, "baseline", "icx", NULL);
    g_assert_true(rl_labels_set(view, review->reports->pdata[0], "icx", "Intel"));

    write_table(folder, "t.txt", "/x/old/icx | /x/new/gcc | /x/new/icx", "| f | a | 9 | 1 | 2 |\n");
    g_autoptr(RlReload) reload = rl_reload_run(review, RL_RELOAD_ADDS_NEW, NULL, NULL);
    g_autoptr(RlComparison) shown =
        rl_comparison_new(reload->review->reports->pdata[0], reload->review->views->pdata[0]);
    const RlVerdict *verdict = rl_comparison_get_verdict(shown);
    g_assert_cmpuint(verdict->n_builds, ==, 3);
    g_assert_cmpuint(verdict->baseline, ==, 2);
    g_assert_cmpstr(verdict->standings[2].name, ==, "Intel");
}

static void test_open_folder(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "runs/t.txt", "a | b", "| f | a | 1 | 2 |\n| g | a | 3 | 4 |\n");
    write_table(folder, "elsewhere.txt", "c", "| f | a | 7 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "runs");
    g_autoptr(RlReview) elsewhere = review_folder(folder, "elsewhere.txt");
    RlRun runs[] = {{review->reports->pdata[0], 1}, {elsewhere->reports->pdata[0], 0}};
    g_autoptr(RlReport) mine =
        rl_report_combine("Mine", rl_report_get_path(runs[0].report), runs, 2, NULL);
    rl_review_add_report(review, mine, review->views->pdata[0]);
    g_assert_no_errno(g_remove(rl_test_folder_path(folder, "elsewhere.txt")));

    g_autoptr(RlReload) same = rl_reload_run(review, RL_RELOAD_ADDS_NEW, NULL, NULL);
    g_assert_false(same->has_news);
    g_assert_cmpuint(same->n_kept, ==, 0);

    write_table(folder, "runs/t.txt", "a | b", "| f | a | 5 | 6 |\n");
    g_autoptr(RlReload) wary = rl_reload_run(review, RL_RELOAD_ADDS_NEW, NULL, NULL);
    g_assert_cmpuint(wary->n_kept, ==, 2);
    g_assert_true(wary->review->reports->pdata[0] == review->reports->pdata[0]);

    write_table(folder, "runs/u.txt", "a | b", "| f | a | 5 | 6 |\n");
    g_autoptr(RlReload) asked =
        rl_reload_run(review, RL_RELOAD_ADDS_NEW | RL_RELOAD_TRUSTS_SHRUNK, NULL, NULL);
    g_assert_cmpuint(asked->review->reports->len, ==, 3);
    const double *times =
        rl_report_get_values(asked->review->reports->pdata[1], rl_metric_get(RL_METRIC_TIME));
    rl_assert_text(rl_test_format_values(times, 2), "6.00 7.00");

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(rl_reload_run(review, 0, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_table(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "t.txt", "orig | gcc", "| f | a | 1 | 2 |\n| g | a | 3 | 4 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "t.txt");
    call_out_each_symbol(review);

    write_table(folder, "t.txt", "gcc | orig", "| g | a | 6 | 5 |\n");
    g_autoptr(RlReview) fresh = refresh(review, "5.00 6.00", NULL);
    assert_called_out(fresh, "5.00 NA");

    write_table(folder, "t.txt", "orig | icx", "| g | a | 6 | 5 |\n");
    rl_review_unref(refresh(fresh, "5.00 6.00", "the build “gcc” is no longer here"));
    g_assert_no_errno(g_remove(rl_test_folder_path(folder, "t.txt")));
    rl_review_unref(refresh(fresh, "5.00 6.00", "t keeps its saved data"));
}

static void test_repeats(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_table(folder, "t.txt", "a | b | c", "| f | a | 1 | 2 | 5 |\n");
    g_autoptr(RlReview) review = review_folder(folder, "t.txt");
    g_autoptr(RlReport) found = review->reports->pdata[0];
    RlRun runs[] = {{found, 0, "gcc"}, {found, 1}, {found, 2, "gcc"}};
    review->reports->pdata[0] = rl_report_combine("t", rl_report_get_path(found), runs, 3, NULL);

    write_table(folder, "t.txt", "a | b | c", "| f | a | 3 | 2 | 5 |\n");
    g_autoptr(RlReview) fresh = refresh(review, "4.00 2.00", NULL);
    g_assert_cmpuint(rl_build_get_n_runs(rl_report_get_build(fresh->reports->pdata[0], 0)), ==, 2);
}

static void test_combined_and_moved(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_write_run(folder, "old/runs/gcc", "1");
    rl_test_write_run(folder, "old/runs/icx", "2");
    rl_test_folder_write(folder, "old/talks/a.runlens", "");
    g_autoptr(RlReview) review = review_folder(folder, "old/runs");
    g_autoptr(RlReport) found = review->reports->pdata[0];
    RlRun runs[] = {{found, 1, "Intel"}, {found, 0}};
    review->reports->pdata[0] = rl_report_combine("Mine", rl_report_get_path(found), runs, 2, NULL);
    g_assert_true(rl_review_save(review, rl_test_folder_path(folder, "old/talks/a.runlens"), NULL));

    g_assert_no_errno(
        g_rename(rl_test_folder_path(folder, "old"), rl_test_folder_path(folder, "new")));
    rl_test_write_run(folder, "new/runs/icx", "7");
    g_autoptr(RlReview) moved =
        rl_review_load(rl_test_folder_path(folder, "new/talks/a.runlens"), NULL);
    g_assert_cmpstr(moved->sources[0], ==, rl_test_folder_path(folder, "new/runs"));
    g_autoptr(RlReview) fresh = refresh(moved, "7.00 1.00", NULL);
    g_assert_cmpstr(rl_report_get_name(fresh->reports->pdata[0]), ==, "Mine");
    g_assert_cmpint(rl_report_find_build(fresh->reports->pdata[0], "Intel"), ==, 0);
    rl_assert_loads(folder, "new", "runs(gcc,icx)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reload/table", test_table);
    g_test_add_func("/reload/combined-and-moved", test_combined_and_moved);
    g_test_add_func("/reload/repeats", test_repeats);
    g_test_add_func("/reload/rows-reordered", test_rows_reordered);
    g_test_add_func("/reload/names-shift", test_names_shift);
    g_test_add_func("/reload/open-folder", test_open_folder);
    return g_test_run();
}
