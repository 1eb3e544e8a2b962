#include "base/rl-error.h"
#include "support/rl-test.h"

static void record(GString *log, GParamSpec *pspec)
{
    g_string_append_printf(log, "%s;", pspec->name);
}

static GString *watch(RlView *view)
{
    GString *log = g_string_new(NULL);
    g_signal_connect_swapped(view, "notify", G_CALLBACK(record), log);
    return log;
}

static void test_notifies_only_changes(void)
{
    RlView *view = rl_view_new();
    g_autoptr(GString) log = watch(view);
    const char *hidden[] = {"gcc", NULL};
    g_object_set(view, "metric", "", "filter", NULL, "hidden", NULL, "tie", 3.0, NULL);
    g_assert_cmpstr(log->str, ==, "");
    for (guint i = 0; i < 2; i++) {
        g_object_set(view, "kind", RL_KIND_BARS, NULL);
        g_object_set(view, "top", 5, NULL);
        g_object_set(view, "tie", 1.5, NULL);
        g_object_set(view, "filter", "lj", NULL);
        g_object_set(view, "hidden", hidden, NULL);
    }
    g_assert_cmpstr(log->str, ==, "kind;top;tie;filter;hidden;");

    const RlChoices *choices = rl_view_get_choices(view);
    g_assert_cmpint(choices->kind, ==, RL_KIND_BARS);
    g_assert_cmpint(choices->top, ==, 5);
    g_assert_cmpfloat(choices->tie, ==, 1.5);
    g_assert_cmpstr(choices->filter, ==, "lj");
    g_assert_cmpstrv(choices->hidden, hidden);
    g_assert_finalize_object(view);
}

static void test_copy_and_assign(void)
{
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "top", 4, "baseline", "gcc", NULL);
    g_autoptr(RlView) copy = rl_view_copy(view);
    g_autoptr(GString) log = watch(copy);
    g_assert_true(rl_view_equal(view, copy));

    rl_view_assign_report_choices(copy, NULL);
    g_assert_false(rl_view_equal(view, copy));
    g_assert_cmpint(rl_view_get_choices(copy)->top, ==, 4);
    g_assert_cmpstr(rl_view_get_choices(copy)->baseline, ==, "");

    rl_view_assign(copy, view);
    rl_view_assign(copy, copy);
    g_assert_true(rl_view_equal(view, copy));
    g_assert_cmpstr(log->str, ==, "baseline;baseline;");
}

static void test_set_listed(void)
{
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(GString) log = watch(view);
    rl_view_set_listed(view, "hidden", "a", TRUE);
    rl_view_set_listed(view, "hidden", "b", TRUE);
    rl_view_set_listed(view, "hidden", "b", TRUE);
    rl_view_set_listed(view, "hidden", "a", FALSE);
    rl_view_set_listed(view, "hidden", "c", FALSE);
    rl_assert_text(g_strjoinv(",", rl_view_get_choices(view)->hidden), "b");
    g_assert_cmpstr(log->str, ==, "hidden;hidden;hidden;");
}

static void test_enum_names(void)
{
    g_autoptr(GError) error = NULL;
    int value = 0;
    g_assert_true(rl_enum_parse(RL_TYPE_GROUPING, "module", &value, NULL));
    g_assert_cmpint(value, ==, RL_GROUPING_MODULE);
    g_assert_cmpstr(rl_enum_get_nick(RL_TYPE_GROUPING, value), ==, "module");
    g_assert_false(rl_enum_parse(RL_TYPE_COLORING, "red", &value, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_CHOICE);
    g_assert_cmpstr(error->message, ==, "“red” is not one of: auto, change, ratio, value");
}

static void test_copy_keeps_the_columns(void)
{
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlView) plain = rl_view_new();
    g_object_set(view, "columns", (const char *[]){"coverage", NULL}, NULL);
    g_autoptr(RlView) copy = rl_view_copy(view);
    g_assert_cmpstr(rl_view_get_choices(copy)->columns[0], ==, "coverage");
    g_assert_false(rl_view_equal(plain, view));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/notifies-only-changes", test_notifies_only_changes);
    g_test_add_func("/view/copy-and-assign", test_copy_and_assign);
    g_test_add_func("/view/copy-keeps-the-columns", test_copy_keeps_the_columns);
    g_test_add_func("/view/set-listed", test_set_listed);
    g_test_add_func("/view/enum-names", test_enum_names);
    return g_test_run();
}
