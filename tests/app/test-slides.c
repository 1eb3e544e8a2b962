#include "rl-driver.h"

#include "app/chart/rl-chart-view.h"
#include "app/slides/rl-presentation.h"
#include "app/slides/rl-slide-dialog.h"
#include "app/slides/rl-slide-strip.h"
#include "model/rl-labels.h"
#include "review/file/rl-review-file.h"

static RlWindow *open_sample(const char *name)
{
    g_autofree char *path = rl_test_sample_path(name);
    return rl_driver_open(path);
}

static guint count_slides(RlWindow *window)
{
    return g_list_model_get_n_items(rl_document_get_slides(rl_driver_get_document(window)));
}

static const RlChoices *get_slide(RlWindow *window, guint index)
{
    g_autoptr(RlSlide) slide =
        g_list_model_get_item(rl_document_get_slides(rl_driver_get_document(window)), index);
    return rl_view_get_choices(rl_slide_get_view(slide));
}

static void act(gpointer widget, const char *action)
{
    g_assert_true(gtk_widget_activate_action(widget, action, NULL));
}

static gpointer find_strip(RlWindow *window)
{
    rl_wait_until(rl_driver_find(window, RL_TYPE_SLIDE_STRIP, NULL));
    return rl_driver_find(window, RL_TYPE_SLIDE_STRIP, NULL);
}

/* Returns its position, which is the last. */
static guint add_bars(RlWindow *window)
{
    rl_driver_click(window, "Bars");
    rl_driver_draw(window);
    act(window, "win.add-slide");
    rl_wait_until(rl_document_has_own_slides(rl_driver_get_document(window)));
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
    rl_wait_until(rl_workspace_get_report(rl_window_get_workspace(window)));
    g_assert_cmpfloat(
        rl_comparison_get_row(rl_driver_settle(rl_window_get_workspace(window)), 0)->values[1], ==,
        5.1);

    g_assert_true(rl_document_has_changes(rl_driver_get_document(window)));

    paste(window, "function,gcc,icx\nsolve,2,1\n");
    rl_wait_until(rl_collection_get_n_reports(
                      rl_workspace_get_collection(rl_window_get_workspace(window))) == 2);
    g_assert_cmpstr(rl_report_get_name(rl_workspace_get_report(rl_window_get_workspace(window))),
                    ==, "Pasted table 2");
    act(window, "win.toggle-slides");
    rl_wait_until(count_slides(window) > 0);
    g_assert_cmpint(get_slide(window, 1)->kind, ==, RL_KIND_CAMPAIGN);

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
    g_assert_cmpint(get_slide(window, 1)->kind, ==, RL_KIND_SUMMARY);

    act(find_strip(window), "strip.edit");
    GtkWindow *dialog = rl_driver_await_dialog(RL_TYPE_SLIDE_DIALOG);
    gtk_editable_set_text(rl_driver_find(dialog, GTK_TYPE_ENTRY, NULL), "Mine <&>");
    rl_wait_until(rl_driver_find(dialog, ADW_TYPE_COMBO_ROW, NULL));
    adw_combo_row_set_selected(rl_driver_find(dialog, ADW_TYPE_COMBO_ROW, NULL), 1);
    rl_driver_click(dialog, "_Apply");
    act(find_strip(window), "strip.move-earlier");
    g_assert_cmpstr(get_slide(window, last - 1)->title, ==, "Mine <&>");
    g_assert_cmpstr(get_slide(window, last - 1)->callout_row, ==, "category:kernel");

    act(find_strip(window), "strip.delete");
    g_assert_cmpuint(count_slides(window), ==, last);
    act(window, "win.undo");
    g_assert_cmpstr(get_slide(window, last - 1)->title, ==, "Mine <&>");
    rl_driver_close(window);
}

static void test_slides_follow_a_renamed_build(void)
{
    RlWindow *window = open_sample("amg");
    g_object_set(rl_workspace_get_view(rl_window_get_workspace(window)), "baseline", "gcc_default",
                 NULL);
    guint last = add_bars(window);
    rl_labels_set(rl_workspace_get_view(rl_window_get_workspace(window)),
                  rl_workspace_get_report(rl_window_get_workspace(window)), "gcc_default", "mine");
    g_autoptr(RlReview) review = rl_document_dup_review(rl_driver_get_document(window));
    g_autoptr(GObject) subject =
        G_OBJECT(rl_review_make_subject(review, review->slides->pdata[last], NULL));
    const RlVerdict *verdict = rl_comparison_get_verdict(RL_COMPARISON(subject));
    g_assert_cmpstr(verdict->standings[verdict->baseline].name, ==, "mine");
    rl_driver_close(window);
}

static void test_closing_asks_and_saves(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "team.runlens");
    RlWindow *window = open_sample("comd");
    guint last = add_bars(window);
    rl_saver_save(rl_window_get_saver(window), path, RL_SAVE_CHECKED);
    rl_wait_until(!rl_document_has_changes(rl_driver_get_document(window)));

    act(window, "win.add-slide");
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_close(GTK_WINDOW(window));
    gtk_dialog_response(rl_driver_await_dialog(GTK_TYPE_MESSAGE_DIALOG), GTK_RESPONSE_ACCEPT);
    rl_wait_until(window == NULL);

    window = rl_driver_open(NULL);
    rl_window_open_paths(window, (const char *[]){path, NULL});
    rl_wait_until(rl_saver_get_path(rl_window_get_saver(window)));
    g_assert_cmpuint(count_slides(window), ==, last + 2);
    g_assert_false(rl_document_has_changes(rl_driver_get_document(window)));
    rl_driver_close(window);
}

static guint count_saved_slides(const char *path)
{
    g_autoptr(RlReview) review = rl_review_load(path, NULL);
    return review->slides->len;
}

static void answer(int response)
{
    gtk_dialog_response(rl_driver_await_dialog(GTK_TYPE_MESSAGE_DIALOG), response);
}

static void test_save_asks_about_a_changed_file(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "team.runlens");
    RlWindow *first = open_sample("comd");
    guint last = add_bars(first);
    rl_saver_save(rl_window_get_saver(first), path, RL_SAVE_CHECKED);
    rl_wait_until(rl_saver_get_path(rl_window_get_saver(first)));
    RlWindow *second = rl_driver_open(NULL);
    rl_window_open_paths(second, (const char *[]){path, NULL});
    rl_driver_draw(second);

    act(first, "win.add-slide");
    act(first, "win.save");
    rl_wait_until(!rl_document_has_changes(rl_driver_get_document(first)));
    act(second, "win.save");
    answer(GTK_RESPONSE_CANCEL);
    g_assert_cmpuint(count_saved_slides(path), ==, last + 2);

    act(second, "win.save");
    answer(GTK_RESPONSE_REJECT);
    rl_wait_until(!rl_saver_is_busy(rl_window_get_saver(second)));
    g_assert_cmpuint(count_saved_slides(path), ==, last + 1);
    rl_driver_close(second);
    rl_driver_close(first);
}

static void test_save_then_close_writes(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "team.runlens");
    RlWindow *window = open_sample("comd");
    rl_saver_save(rl_window_get_saver(window), path, RL_SAVE_CHECKED);
    rl_driver_close(window);
    g_assert_cmpuint(count_saved_slides(path), >, 0);
}

static gboolean is_in_recovery_copy(const char *wanted)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "runlens", "recovery", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        if (g_file_get_contents(path, &text, NULL, NULL) && strstr(text, wanted))
            return TRUE;
    }
    return FALSE;
}

static GtkWindow *type_notes(RlWindow *window, const char *notes)
{
    act(find_strip(window), "strip.edit");
    GtkWindow *dialog = rl_driver_await_dialog(RL_TYPE_SLIDE_DIALOG);
    GtkTextView *entry = rl_driver_find(dialog, GTK_TYPE_TEXT_VIEW, NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(entry), notes, -1);
    return dialog;
}

static void test_typed_notes_are_kept(void)
{
    RlWindow *window = open_sample("comd");
    RlDocument *document = rl_driver_get_document(window);
    guint last = add_bars(window);
    rl_document_mark_saved(document, rl_document_get_revision(document));

    GtkWindow *dialog = type_notes(window, "Ask the vendor");
    rl_wait_until(is_in_recovery_copy("Ask the vendor"));
    gtk_window_close(dialog);
    answer(GTK_RESPONSE_CANCEL);
    gtk_window_close(dialog);
    answer(GTK_RESPONSE_REJECT);
    g_assert_false(rl_document_has_changes(document));
    rl_wait_until(!is_in_recovery_copy("Ask the vendor"));

    gtk_window_close(type_notes(window, "Try -O3"));
    answer(GTK_RESPONSE_ACCEPT);
    g_autoptr(RlSlide) slide = g_list_model_get_item(rl_document_get_slides(document), last);
    g_assert_cmpstr(rl_slide_get_notes(slide), ==, "Try -O3");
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
        g_str_has_prefix(rl_chart_view_get_scene(chart)->title, "Which build of cloverleaf-intel"));

    g_autofree char *end = g_strdup_printf("%u / %u", count_slides(window), count_slides(window));
    act(show, "show.last");
    act(show, "show.next");
    g_assert_nonnull(rl_driver_find(show, GTK_TYPE_LABEL, end));
    act(show, "show.blank");
    act(show, "show.previous");
    g_assert_nonnull(rl_driver_find(show, GTK_TYPE_LABEL, end));
    act(show, "show.notes");
    rl_driver_close(show);

    g_assert_cmpint(
        rl_view_get_choices(rl_workspace_get_view(rl_window_get_workspace(window)))->kind, ==,
        RL_KIND_SUMMARY);
    g_assert_false(rl_document_has_changes(rl_driver_get_document(window)));
    rl_driver_close(window);
}

int main(int argc, char **argv)
{
    rl_driver_init(&argc, &argv);
    g_test_add_func("/slides/a-copy-in-use-is-no-orphan", test_a_copy_in_use_is_no_orphan);
    g_test_add_func("/slides/edit-move-delete-and-undo", test_edit_move_delete_and_undo);
    g_test_add_func("/slides/follow-a-renamed-build", test_slides_follow_a_renamed_build);
    g_test_add_func("/slides/closing-asks-and-saves", test_closing_asks_and_saves);
    g_test_add_func("/slides/save-asks-about-a-changed-file", test_save_asks_about_a_changed_file);
    g_test_add_func("/slides/save-then-close-writes", test_save_then_close_writes);
    g_test_add_func("/slides/typed-notes-are-kept", test_typed_notes_are_kept);
    g_test_add_func("/slides/presenting-changes-nothing", test_presenting_changes_nothing);
    g_test_add_func("/slides/pasted-tables", test_pasted_tables_get_slides);
    return g_test_run();
}
