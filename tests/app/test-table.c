#include "rl-driver.h"

#include "app/table/rl-table-cell.h"
#include "app/table/rl-table-export.h"
#include "app/window/rl-view-bar.h"

static RlWindow *open_table(void)
{
    g_autofree char *sample = rl_test_sample_path("cloverleaf-intel");
    RlWindow *window = rl_driver_open(sample);
    g_object_set(rl_workspace_get_view(rl_window_get_workspace(window)), "kind", RL_KIND_TABLE,
                 NULL);
    rl_wait_until(rl_driver_find(window, GTK_TYPE_COLUMN_VIEW, NULL));
    return window;
}

static const RlChoices *click_head(RlWindow *window, guint index)
{
    GtkColumnView *table = rl_driver_find(window, GTK_TYPE_COLUMN_VIEW, NULL);
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(table), index);
    gtk_column_view_sort_by_column(table, column, GTK_SORT_ASCENDING);
    return rl_comparison_get_choices(rl_driver_settle(rl_window_get_workspace(window)));
}

static void test_heads_sort(void)
{
    RlWindow *window = open_table();
    g_assert_cmpint(click_head(window, 3)->sort, ==, RL_SORT_CHANGE);
    g_assert_true(click_head(window, 3)->sort_reversed);
    g_assert_cmpint(click_head(window, 3)->sort, ==, RL_SORT_WEIGHT);
    g_assert_cmpint(click_head(window, 0)->sort, ==, RL_SORT_NAME);
    rl_driver_close(window);
}

static void test_selection_and_members(void)
{
    RlWindow *window = open_table();
    RlWorkspace *workspace = rl_window_get_workspace(window);
    GtkColumnView *table = rl_driver_find(window, GTK_TYPE_COLUMN_VIEW, NULL);
    GtkSelectionModel *selection = gtk_column_view_get_model(table);
    guint row = rl_comparison_find_row(rl_driver_settle(workspace), "category:openmp");
    rl_workspace_select(workspace, "category:openmp", "");
    g_assert_true(gtk_selection_model_is_selected(selection, row));

    g_signal_emit_by_name(table, "activate", row);
    RlComparison *comparison = rl_driver_settle(workspace);
    g_assert_true(rl_comparison_get_row(comparison, row)->expanded);
    gtk_selection_model_select_item(selection, row + 1, TRUE);
    g_assert_true(rl_row_has_key(rl_comparison_get_row(comparison, row + 1),
                                 rl_workspace_get_selected_row(workspace)));
    rl_driver_close(window);
}

static void test_empty_filter_clears(void)
{
    RlWindow *window = open_table();
    RlView *view = rl_workspace_get_view(rl_window_get_workspace(window));
    g_object_set(view, "category", "openmp", "module", "libnone", "metric", "max-thread-time",
                 NULL);
    rl_driver_settle(rl_window_get_workspace(window));
    int width = 0;
    gtk_widget_measure(rl_driver_find(window, RL_TYPE_VIEW_BAR, NULL), GTK_ORIENTATION_HORIZONTAL,
                       -1, &width, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 720);
    g_object_set(view, "metric", "time", NULL);
    rl_driver_click(window, "_Show All Rows");
    rl_wait_until(rl_driver_find(window, GTK_TYPE_COLUMN_VIEW, NULL));
    g_assert_false(rl_choices_are_filtered(rl_view_get_choices(view)));
    rl_driver_close(window);
}

static void test_pages_of_builds(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    RlWindow *window = rl_driver_open(
        rl_test_folder_write(folder, "wide.txt",
                             "| Name | Module | Inclusive Time w.r.t. Wall Time(s) |\n|---|\n"
                             "| a | b | c | d | e | f | g | h |\n|---|\n"
                             "| solve | binary | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n"));
    g_object_set(rl_workspace_get_view(rl_window_get_workspace(window)), "kind", RL_KIND_TABLE,
                 NULL);
    rl_driver_click(window, "Next Builds");
    rl_driver_draw(window);
    g_assert_nonnull(rl_driver_find(window, GTK_TYPE_LABEL, "Builds 7–8 of 8"));
    g_assert_nonnull(rl_driver_find(window, RL_TYPE_TABLE_CELL, "+7.00"));
    rl_driver_close(window);
}

static gboolean shows_column(GtkColumnView *table, guint index)
{
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(table), index);
    return gtk_column_view_column_get_visible(column);
}

static void test_name_stays(void)
{
    RlWindow *window = open_table();
    gtk_window_set_default_size(GTK_WINDOW(window), 1024, 700);
    GtkColumnView *table = rl_driver_find(window, GTK_TYPE_COLUMN_VIEW, NULL);
    GtkWidget *bar = gtk_widget_get_next_sibling(gtk_widget_get_parent(GTK_WIDGET(table)));
    rl_wait_until(gtk_widget_get_mapped(bar));
    gtk_adjustment_set_value(gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar)), 100);
    g_assert_true(shows_column(table, 0));
    g_assert_false(shows_column(table, 1));
    GtkAdjustment *pixels = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(table));
    rl_wait_until(gtk_adjustment_get_upper(pixels) <= gtk_adjustment_get_page_size(pixels));
    rl_driver_close(window);
}

static void test_export(void)
{
    RlWindow *window = open_table();
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "table.csv");
    rl_table_export_save(window, rl_workspace_get_comparison(rl_window_get_workspace(window)),
                         path);
    rl_wait_until(rl_driver_find(window, GTK_TYPE_LABEL, "Exported “table.csv”"));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_true(g_str_has_prefix(text, "Name,Module,Category,"));
    g_assert_nonnull(strstr(text, ",gcc_14 Time (s),gcc_14 Change,gcc_14 Ratio"));
    g_assert_nonnull(strstr(text, ",application,21.28,"));
    rl_driver_close(window);
}

static void test_export_refuses_an_unknown_ending(void)
{
    RlWindow *window = open_table();
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "table.xlsx");
    rl_table_export_save(window, rl_workspace_get_comparison(rl_window_get_workspace(window)),
                         path);
    rl_driver_close(rl_driver_await_dialog(GTK_TYPE_MESSAGE_DIALOG));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    rl_driver_close(window);
}

int main(int argc, char **argv)
{
    rl_driver_init(&argc, &argv);
    g_test_add_func("/table/heads-sort", test_heads_sort);
    g_test_add_func("/table/selection-and-members", test_selection_and_members);
    g_test_add_func("/table/empty-filter-clears", test_empty_filter_clears);
    g_test_add_func("/table/pages-of-builds", test_pages_of_builds);
    g_test_add_func("/table/export", test_export);
    g_test_add_func("/table/export-refuses-an-unknown-ending",
                    test_export_refuses_an_unknown_ending);
    g_test_add_func("/table/name-stays", test_name_stays);
    return g_test_run();
}
