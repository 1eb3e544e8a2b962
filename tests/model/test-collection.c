#include "model/rl-collection.h"
#include "support/rl-test.h"

static void count(guint *counter)
{
    (*counter)++;
}

static void test_reports(void)
{
    RlCollection *collection = rl_collection_new();
    RlReport *report = rl_test_load_sample("comd");
    guint n_changes = 0;
    g_signal_connect_swapped(collection, "items-changed", G_CALLBACK(count), &n_changes);
    rl_collection_add_report(collection, report);

    g_assert_cmpuint(n_changes, ==, 1);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(collection)), ==, 1);
    g_assert_null(g_list_model_get_item(G_LIST_MODEL(collection), 1));
    g_assert_true(rl_collection_find_report(collection, "comd") == report);
    g_assert_true(rl_collection_find_report(collection, rl_report_get_path(report)) == report);
    g_assert_null(rl_collection_find_report(collection, "amg"));
    g_assert_finalize_object(collection);
    g_assert_finalize_object(report);
}

static void test_problems(void)
{
    g_autoptr(RlCollection) collection = rl_collection_new();
    guint n_changes = 0;
    g_signal_connect_swapped(collection, "notify::n-problems", G_CALLBACK(count), &n_changes);
    rl_collection_add_problem(collection, "a.txt", "a.txt:3: broken");

    guint n_problems = 0;
    g_object_get(collection, "n-problems", &n_problems, NULL);
    g_assert_cmpuint(n_problems, ==, 1);
    g_assert_cmpuint(n_changes, ==, 1);
    g_assert_cmpstr(rl_collection_get_problem(collection, 0)->message, ==, "a.txt:3: broken");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/collection/reports", test_reports);
    g_test_add_func("/collection/problems", test_problems);
    return g_test_run();
}
