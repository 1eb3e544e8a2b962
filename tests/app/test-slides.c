#include "rl-driver.h"

#include "app/chart/rl-chart-view.h"
#include "app/slides/rl-presentation.h"
#include "app/slides/rl-slide-dialog.h"
#include "app/window/rl-window-private.h"
#include "review/file/rl-review-file.h"

static RlWindow *open_sample(const char *name)
{
    g_autofree char *path = rl_test_sample_path(name);
    return rl_driver_open(path);
}

static guint count_slides(RlWindow *window)
{
    return g_list_model_get_n_items(G_LIST_MODEL(window->deck));
}

static const RlChoices *get_slide(RlWindow *window, guint index)
{
    g_autoptr(RlSlide) slide = g_list_model_get_item(G_LIST_MODEL(window->deck), index);
    return rl_view_get_choices(rl_slide_get_view(slide));
}

static void act(gpointer widget, const char *action)
{
    g_assert_true(gtk_widget_activate_action(widget, action, NULL));
}

/* Returns its position, which is the last. */
static guint add_bars(RlWindow *window)
{
    rl_driver_click(window, "Bars");
    rl_driver_draw(window);
    act(window, "win.add-slide");
    rl_wait_until(!rl_deck_is_generated(window->deck));
    return count_slides(window) - 1;
}

static void paste(RlWindow *window, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    act(window, "win.paste-table");
}

static void test_pasted_tables_get_slides(void)
{
    RlWindow *window = rl_driver_open(NULL);
    paste(window, "function\tgcc\ticx\nsolve\t6,00\t5,10\n");
    rl_wait_until(rl_workspace_get_report(window->workspace));
    g_assert_cmpfloat(rl_comparison_get_row(rl_driver_settle(window->workspace), 0)->values[1], ==,
                      5.1);

    paste(window, "function,gcc,icx\nsolve,2,1\n");
    rl_wait_until(rl_collection_get_n_reports(rl_workspace_get_collection(window->workspace)) == 2);
    g_assert_cmpstr(rl_report_get_name(rl_workspace_get_report(window->workspace)), ==,
                    "Pasted table 2");
    act(window, "win.toggle-slides");
    rl_wait_until(count_slides(window) > 0);
    g_assert_cmpint(get_slide(window, 0)->kind, ==, RL_KIND_CAMPAIGN);

    paste(window, "function,gcc,icx\nsolve,2,1\nstep,3\n");
    GtkWindow *alert = rl_driver_await_dialog(GTK_TYPE_MESSAGE_DIALOG);
    g_assert_nonnull(
        rl_driver_find(alert, GTK_TYPE_LABEL, "Pasted table 3:3: expected 3 cells but found 2"));
    gtk_window_destroy(alert);
    rl_driver_close(window);
}

static void test_edit_move_delete_and_undo(void)
{
    RlWindow *window = open_sample("amg");
    guint last = add_bars(window);
    g_assert_cmpuint(last, >=, 3);
    g_assert_cmpint(get_slide(window, 0)->kind, ==, RL_KIND_SUMMARY);

    act(window->slide_strip, "strip.edit");
    GtkWindow *dialog = rl_driver_await_dialog(RL_TYPE_SLIDE_DIALOG);
    gtk_editable_set_text(rl_driver_find(dialog, GTK_TYPE_ENTRY, NULL), "Mine <&>");
    rl_wait_until(rl_driver_find(dialog, ADW_TYPE_COMBO_ROW, NULL));
    adw_combo_row_set_selected(rl_driver_find(dialog, ADW_TYPE_COMBO_ROW, NULL), 1);
    rl_driver_click(dialog, "_Apply");
    act(window->slide_strip, "strip.move-earlier");
    g_assert_cmpstr(get_slide(window, last - 1)->title, ==, "Mine <&>");
    g_assert_cmpstr(get_slide(window, last - 1)->callout_row, ==, "category:kernel");

    act(window->slide_strip, "strip.delete");
    g_assert_cmpuint(count_slides(window), ==, last);
    act(window, "win.undo");
    g_assert_cmpstr(get_slide(window, last - 1)->title, ==, "Mine <&>");
    rl_driver_close(window);
}

static void test_slides_follow_a_renamed_build(void)
{
    RlWindow *window = open_sample("amg");
    g_object_set(rl_workspace_get_view(window->workspace), "baseline", "gcc_default", NULL);
    guint last = add_bars(window);
    rl_workspace_rename_build(window->workspace, "gcc_default", "mine");
    rl_driver_draw(window);
    g_assert_cmpstr(get_slide(window, last)->baseline, ==, "mine");
    rl_driver_close(window);
}

static void test_closing_asks_and_saves(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "team.runlens");
    RlWindow *window = open_sample("comd");
    guint last = add_bars(window);
    rl_document_save(window->document, path);
    rl_wait_until(!rl_document_has_changes(window->document));

    act(window, "win.add-slide");
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(GTK_WINDOW(window));
    gtk_dialog_response(rl_driver_await_dialog(GTK_TYPE_MESSAGE_DIALOG), GTK_RESPONSE_ACCEPT);
    rl_wait_until(window == NULL);

    window = rl_driver_open(NULL);
    rl_window_open_paths(window, (const char *[]){path, NULL});
    rl_wait_until(rl_document_get_path(window->document));
    g_assert_cmpuint(count_slides(window), ==, last + 2);
    g_assert_false(rl_document_has_changes(window->document));
    rl_driver_close(window);
}

static void test_a_copy_in_use_is_no_orphan(void)
{
    g_autoptr(RlReport) report = rl_test_load_sample("comd");
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlReview) review = rl_review_new(NULL);
    rl_review_add_report(review, report, view);
    RlRecovery *recovery = rl_recovery_new();
    g_assert_true(rl_recovery_keep(recovery, review, 2, NULL));
    g_assert_true(rl_recovery_keep(recovery, NULL, 1, NULL));

    g_autoptr(GPtrArray) while_held = rl_recovery_claim_orphans();
    g_assert_cmpuint(while_held->len, ==, 0);
    rl_recovery_unref(recovery);
    g_autoptr(GPtrArray) orphans = rl_recovery_claim_orphans();
    g_assert_cmpuint(orphans->len, ==, 1);
    g_assert_true(rl_recovery_keep(orphans->pdata[0], NULL, 1, NULL));
}

static void test_presenting_changes_nothing(void)
{
    RlWindow *window = open_sample("cloverleaf-intel");
    act(window, "win.present");
    GtkWindow *show = rl_driver_await_dialog(RL_TYPE_PRESENTATION);
    RlChartView *chart = rl_driver_find(show, RL_TYPE_CHART_VIEW, NULL);
    rl_wait_until(rl_chart_view_get_scene(chart));
    g_assert_true(
        g_str_has_prefix(rl_chart_view_get_scene(chart)->title, "gcc_14 is 4.98× faster"));

    g_autofree char *end = g_strdup_printf("%u / %u", count_slides(window), count_slides(window));
    act(show, "show.last");
    act(show, "show.next");
    g_assert_nonnull(rl_driver_find(show, GTK_TYPE_LABEL, end));
    act(show, "show.blank");
    act(show, "show.previous");
    g_assert_nonnull(rl_driver_find(show, GTK_TYPE_LABEL, end));
    act(show, "show.notes");
    rl_driver_close(show);

    g_assert_cmpint(rl_view_get_choices(rl_workspace_get_view(window->workspace))->kind, ==,
                    RL_KIND_SUMMARY);
    g_assert_false(rl_document_has_changes(window->document));
    rl_driver_close(window);
}

int main(int argc, char **argv)
{
    rl_driver_init(&argc, &argv);
    g_test_add_func("/slides/a-copy-in-use-is-no-orphan", test_a_copy_in_use_is_no_orphan);
    g_test_add_func("/slides/edit-move-delete-and-undo", test_edit_move_delete_and_undo);
    g_test_add_func("/slides/follow-a-renamed-build", test_slides_follow_a_renamed_build);
    g_test_add_func("/slides/closing-asks-and-saves", test_closing_asks_and_saves);
    g_test_add_func("/slides/presenting-changes-nothing", test_presenting_changes_nothing);
    g_test_add_func("/slides/pasted-tables", test_pasted_tables_get_slides);
    return g_test_run();
}
