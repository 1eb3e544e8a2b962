#include "rl-driver.h"

#include "app/dialogs/rl-export-dialog.h"

static RlWindow *open_heatmap(void)
{
    g_autofree char *sample = rl_test_sample_path("cloverleaf-intel");
    RlWindow *window = rl_driver_open(sample);
    rl_driver_click(window, "Heatmap");
    rl_driver_draw(window);
    return window;
}

static RlExportDialog *open_dialog(RlWindow *window)
{
    rl_driver_click(window, "Export");
    RlExportDialog *dialog = rl_driver_await_dialog(RL_TYPE_EXPORT_DIALOG);
    rl_wait_until(gtk_picture_get_paintable(rl_driver_find(dialog, GTK_TYPE_PICTURE, NULL)));
    return dialog;
}

static GtkEditable *find_title(RlExportDialog *dialog)
{
    return rl_driver_find(dialog, GTK_TYPE_ENTRY, NULL);
}

static void test_own_title_stays_with_its_chart(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    RlWindow *window = open_heatmap();
    RlExportDialog *dialog = open_dialog(window);
    gtk_editable_set_text(find_title(dialog), "Ours <wins>");
    rl_driver_settle(rl_window_get_workspace(window));

    const char *path = rl_test_folder_path(folder, "a & b.svg");
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    rl_export_dialog_save(dialog, path);
    rl_wait_until(dialog == NULL);
    g_autofree char *svg = NULL;
    g_assert_true(g_file_get_contents(path, &svg, NULL, NULL));
    g_assert_nonnull(strstr(svg, ">advec_mom_kernel</text>"));
    g_assert_nonnull(strstr(svg, ">Ours &lt;wins&gt;</text>"));
    g_assert_true(g_str_has_prefix(rl_driver_draw(window)->title, "gcc_14 is"));

    dialog = open_dialog(window);
    g_assert_cmpstr(gtk_editable_get_text(find_title(dialog)), ==, "Ours <wins>");
    rl_driver_close(dialog);
    rl_driver_click(window, "Bars");
    dialog = open_dialog(window);
    g_assert_cmpstr(gtk_editable_get_text(find_title(dialog)), ==, "");
    rl_driver_close(dialog);
    rl_driver_close(window);
}

static void test_unknown_ending_is_refused(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    RlWindow *window = open_heatmap();
    RlExportDialog *dialog = open_dialog(window);
    const char *path = rl_test_folder_path(folder, "chart.jpg");
    g_autofree char *message = g_strconcat(path, ": the name must end in .png, .svg or .pdf", NULL);
    rl_export_dialog_save(dialog, path);
    rl_wait_until(rl_driver_find(dialog, GTK_TYPE_LABEL, message));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    rl_driver_close(dialog);
    rl_driver_close(window);
}

int main(int argc, char **argv)
{
    rl_driver_init(&argc, &argv);
    g_test_add_func("/export/own-title-stays-with-its-chart", test_own_title_stays_with_its_chart);
    g_test_add_func("/export/unknown-ending-is-refused", test_unknown_ending_is_refused);
    return g_test_run();
}
