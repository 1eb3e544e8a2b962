#include "config.h"

#include "app/rl-builds-dialog.h"
#include "app/rl-export-dialog.h"
#include "app/rl-file-chooser.h"
#include "app/rl-problems-dialog.h"
#include "app/rl-runs-dialog.h"
#include "app/rl-window-private.h"

#include <glib/gi18n.h>

static void on_files_chosen(gpointer window, GListModel *files)
{
    rl_window_open_files(window, files);
}

static void open_folder(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_file_chooser_open(widget, _("Open Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                         on_files_chosen);
}

static void open_files(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_file_chooser_open(widget, _("Open Files"), GTK_FILE_CHOOSER_ACTION_OPEN, on_files_chosen);
}

static void open_samples(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const char *uninstalled = g_getenv("RUNLENS_SAMPLES");
    rl_workspace_open(RL_WINDOW(widget)->workspace,
                      (const char *[]){uninstalled ? uninstalled : RL_SAMPLESDIR, NULL});
}

static void cancel_loading(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_workspace_cancel(RL_WINDOW(widget)->workspace);
}

static void show_problems(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_problems_dialog_show(GTK_WINDOW(widget),
                            rl_workspace_get_collection(RL_WINDOW(widget)->workspace));
}

static void show_build_details(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_builds_dialog_show(GTK_WINDOW(widget),
                          rl_workspace_get_comparison(RL_WINDOW(widget)->workspace));
}

static void compare_runs(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_window_present(GTK_WINDOW(rl_runs_dialog_new(RL_WINDOW(widget), NULL)));
}

static void add_runs(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RlWindow *self = RL_WINDOW(widget);
    gtk_window_present(
        GTK_WINDOW(rl_runs_dialog_new(self, rl_workspace_get_report(self->workspace))));
}

static void search(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rl_view_bar_focus_search(RL_WINDOW(widget)->view_bar);
}

static void export_chart(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_window_present(GTK_WINDOW(rl_export_dialog_new(RL_WINDOW(widget))));
}

static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    gboolean needs_report;
} actions[] = {
    {"win.open-folder", open_folder},
    {"win.open-files", open_files},
    {"win.open-samples", open_samples},
    {"win.cancel-loading", cancel_loading},
    {"win.show-problems", show_problems, TRUE},
    {"win.build-details", show_build_details, TRUE},
    {"win.compare-runs", compare_runs, TRUE},
    {"win.add-runs", add_runs, TRUE},
    {"win.search", search, TRUE},
    {"win.export", export_chart, TRUE},
};

void rl_window_actions_install(GtkWidgetClass *class)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].activate);
}

void rl_window_actions_bind_view(RlWindow *self)
{
    static const char *const choices[] = {"kind", "metric", "grouping", "coloring", "top"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(choices[i], rl_workspace_get_view(self->workspace), choices[i]);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(group));
}

void rl_window_actions_update(RlWindow *self)
{
    gboolean has_report = rl_workspace_get_comparison(self->workspace) != NULL;
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i].needs_report)
            gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name, has_report);
    }
}
