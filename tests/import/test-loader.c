#include "import/rl-loader.h"
#include "support/rl-test.h"

#define HEAD "| Name | Module | Time (s) |\n| a |\n"

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static gboolean run(RlLoader *loader, GCancellable *cancellable, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;
    rl_loader_load_async(loader, cancellable, keep_result, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return rl_loader_load_finish(loader, result, error);
}

static void note_thread(RlReport *report)
{
    g_object_set_data(G_OBJECT(report), "thread", g_thread_self());
}

static RlLoader *new_sample_loader(void)
{
    g_autofree char *folder = rl_test_sample_path(NULL);
    const char *paths[] = {folder, NULL};
    return rl_loader_new(paths, note_thread);
}

static void follow_progress(RlLoader *loader, GParamSpec *pspec, double *last)
{
    g_assert_cmpfloat(rl_loader_get_progress(loader), >=, *last);
    *last = rl_loader_get_progress(loader);
}

static void test_async(void)
{
    g_autoptr(RlLoader) loader = new_sample_loader();
    RlCollection *collection = rl_loader_get_collection(loader);
    double progress = 0;
    g_signal_connect(loader, "notify::progress", G_CALLBACK(follow_progress), &progress);
    g_assert_true(run(loader, NULL, NULL));

    g_assert_cmpfloat(progress, ==, 1);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 6);
    for (guint i = 0; rl_test_samples[i]; i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        GThread *thread = g_object_get_data(G_OBJECT(report), "thread");
        g_assert_cmpstr(rl_report_get_name(report), ==, rl_test_samples[i]);
        g_assert_true(thread && thread != g_thread_self());
    }
}

static void test_cancel_at_once(void)
{
    g_autoptr(RlLoader) loader = new_sample_loader();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_false(run(loader, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(rl_collection_get_n_reports(rl_loader_get_collection(loader)), ==, 0);
    g_assert_cmpuint(rl_collection_get_n_problems(rl_loader_get_collection(loader)), ==, 0);
}

static void test_cancel_midway(void)
{
    g_autoptr(RlLoader) loader = new_sample_loader();
    RlCollection *collection = rl_loader_get_collection(loader);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_signal_connect_swapped(collection, "items-changed", G_CALLBACK(g_cancellable_cancel),
                             cancellable);
    g_assert_false(run(loader, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
}

static void test_bad_file_among_good(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "a.txt", HEAD "| f | m | 1 |\n");
    const char *bad = rl_test_folder_write(folder, "b.txt", HEAD "| f | m | oops |\n");
    rl_test_folder_write(folder, "c.txt", HEAD "| f | m | 2 |\n");
    const char *paths[] = {folder->path, NULL};
    g_autoptr(RlCollection) collection = rl_load(paths);

    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 2);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 1);
    const RlProblem *problem = rl_collection_get_problem(collection, 0);
    g_assert_cmpstr(problem->path, ==, bad);
    rl_assert_text(g_strconcat(bad, ":3: “oops” is not a number", NULL), problem->message);
}

static void test_no_paths(void)
{
    const char *paths[] = {NULL};
    g_autoptr(RlLoader) loader = rl_loader_new(paths, NULL);
    g_assert_true(run(loader, NULL, NULL));
    g_assert_cmpfloat(rl_loader_get_progress(loader), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/loader/async", test_async);
    g_test_add_func("/loader/cancel-at-once", test_cancel_at_once);
    g_test_add_func("/loader/cancel-midway", test_cancel_midway);
    g_test_add_func("/loader/bad-file-among-good", test_bad_file_among_good);
    g_test_add_func("/loader/no-paths", test_no_paths);
    return g_test_run();
}
