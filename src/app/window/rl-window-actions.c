#include "config.h"

#include "app/dialogs/rl-builds-dialog.h"
#include "app/dialogs/rl-export-dialog.h"
#include "app/dialogs/rl-file-chooser.h"
#include "app/dialogs/rl-preferences-window.h"
#include "app/dialogs/rl-problems-dialog.h"
#include "app/dialogs/rl-runs-dialog.h"
#include "app/state/rl-settings.h"
#include "app/widgets/rl-template.h"
#include "app/window/rl-window-private.h"

#include <glib/gi18n.h>

#define SHORTCUTS_PER_COLUMN 10

static void on_files_chosen(gpointer window, GListModel *files)
{
    rl_window_open_files(window, files);
}

static void open_folder(RlWindow *self)
{
    rl_file_chooser_open(self, _("Open Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                         on_files_chosen);
}

static void open_files(RlWindow *self)
{
    rl_file_chooser_open(self, _("Open Files"), GTK_FILE_CHOOSER_ACTION_OPEN, on_files_chosen);
}

static void open_samples(RlWindow *self)
{
    g_autofree char *samples = rl_data_dup_path("samples");
    rl_window_open_paths(self, (const char *[]){samples, NULL});
}

static void cancel_loading(RlWindow *self)
{
    rl_workspace_cancel(self->workspace);
}

static void show_problems(RlWindow *self)
{
    rl_problems_dialog_show(GTK_WINDOW(self), rl_workspace_get_collection(self->workspace));
}

static void show_build_details(RlWindow *self)
{
    rl_builds_dialog_show(GTK_WINDOW(self), rl_workspace_get_comparison(self->workspace));
}

static void compare_runs(RlWindow *self)
{
    gtk_window_present(GTK_WINDOW(rl_runs_dialog_new(self, NULL)));
}

static void add_runs(RlWindow *self)
{
    gtk_window_present(
        GTK_WINDOW(rl_runs_dialog_new(self, rl_workspace_get_report(self->workspace))));
}

static void search(RlWindow *self)
{
    rl_report_page_start_search(self->report_page);
}

static void export_chart(RlWindow *self)
{
    rl_report_page_export(self->report_page);
}

static void copy(RlWindow *self)
{
    rl_report_page_copy(self->report_page);
}

static void export_all(RlWindow *self)
{
    gtk_window_present(GTK_WINDOW(rl_export_dialog_new_for_all(self, self->workspace)));
}

static void undo(RlWindow *self)
{
    rl_undo_step(self->undo, RL_BACKWARD);
}

static void redo(RlWindow *self)
{
    rl_undo_step(self->undo, RL_FORWARD);
}

static void go_back(RlWindow *self)
{
    rl_history_step(self->history, RL_BACKWARD);
    rl_window_actions_update(self);
}

static void go_forward(RlWindow *self)
{
    rl_history_step(self->history, RL_FORWARD);
    rl_window_actions_update(self);
}

static void show_next_report(RlWindow *self)
{
    rl_sidebar_step(self->sidebar, 1);
}

static void show_previous_report(RlWindow *self)
{
    rl_sidebar_step(self->sidebar, -1);
}

static void reload(RlWindow *self)
{
    if (rl_workspace_get_paths(self->workspace))
        rl_workspace_reload(self->workspace, RL_RELOAD_ASKED);
    else
        rl_document_refresh(self->document);
}

static void toggle_sidebar(RlWindow *self)
{
    GtkRevealer *revealer = GTK_REVEALER(self->sidebar_revealer);
    gtk_revealer_set_reveal_child(revealer, !gtk_revealer_get_reveal_child(revealer));
}

static void show_preferences(RlWindow *self)
{
    gtk_window_present(g_object_new(RL_TYPE_PREFERENCES_WINDOW, "transient-for", self, NULL));
}

static void show_shortcuts(RlWindow *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RL_TEMPLATE("rl-shortcuts"));
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    /* GTK 4.8 shuffles the pages whenever a group is added, so they are made only now. */
    g_object_set(gtk_builder_get_object(builder, "section"), "max-height", SHORTCUTS_PER_COLUMN,
                 NULL);
    gtk_window_set_transient_for(window, GTK_WINDOW(self));
    gtk_window_present(window);
}

static gboolean can_go_back(RlWindow *self)
{
    return rl_history_can_step(self->history, RL_BACKWARD);
}

static gboolean can_go_forward(RlWindow *self)
{
    return rl_history_can_step(self->history, RL_FORWARD);
}

static gboolean has_chart(RlWindow *self)
{
    return rl_workspace_get_subject(self->workspace) != NULL;
}

static gboolean shows_report(RlWindow *self)
{
    return RL_IS_COMPARISON(rl_workspace_get_subject(self->workspace));
}

static gboolean has_corrections(RlWindow *self)
{
    return shows_report(self) &&
           rl_view_get_choices(rl_workspace_get_view(self->workspace))->corrections;
}

static gboolean can_undo(RlWindow *self)
{
    return rl_undo_can_step(self->undo, RL_BACKWARD);
}

static gboolean can_redo(RlWindow *self)
{
    return rl_undo_can_step(self->undo, RL_FORWARD);
}

static const struct {
    const char *name;
    void (*activate)(RlWindow *self);
    gboolean (*is_enabled)(RlWindow *self);
    /* Keys that work wherever the focus is, unless it has its own use for them. */
    const char *keys;
} actions[] = {
    {"win.open-folder", open_folder, NULL, "<Control>o"},
    {"win.open-files", open_files, NULL, "<Control><Shift>o"},
    {"win.paste-table", rl_window_paste_table, NULL, "<Control>v"},
    {"win.open-samples", open_samples},
    {"win.reload", reload, has_chart, "<Control>r"},
    {"win.back", go_back, can_go_back, "<Alt>Left"},
    {"win.forward", go_forward, can_go_forward, "<Alt>Right"},
    {"win.next-report", show_next_report, has_chart, "<Alt>Down"},
    {"win.previous-report", show_previous_report, has_chart, "<Alt>Up"},
    {"win.toggle-sidebar", toggle_sidebar, has_chart, "F9"},
    {"win.preferences", show_preferences, NULL, "<Control>comma"},
    {"win.shortcuts", show_shortcuts, NULL, "<Control>question"},
    {"win.cancel-loading", cancel_loading},
    {"win.show-problems", show_problems, has_chart},
    {"win.build-details", show_build_details, shows_report, "<Control>i"},
    {"win.compare-runs", compare_runs, has_chart},
    {"win.add-runs", add_runs, shows_report},
    {"win.search", search, has_chart, "<Control>f"},
    {"win.export", export_chart, has_chart, "<Control>e"},
    {"win.export-all", export_all, has_chart, "<Control><Shift>e"},
    {"win.copy", copy, has_chart, "<Control>c"},
    {"win.present", rl_window_present_slides, has_chart, "F5"},
    {"win.add-slide", rl_window_add_slide, has_chart, "<Control>d"},
    {"win.toggle-slides", rl_window_toggle_slides, has_chart, "F8"},
    {"win.save", rl_window_save_review, has_chart, "<Control>s"},
    {"win.save-as", rl_window_save_review_as, has_chart, "<Control><Shift>s"},
    {"win.undo", undo, can_undo, "<Control>z"},
    {"win.redo", redo, can_redo, "<Control><Shift>z"},
    {"win.load-corrections", rl_window_load_corrections, shows_report},
    {"win.save-corrections", rl_window_save_corrections, has_corrections},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(actions[i].name, name))
            actions[i].activate(RL_WINDOW(widget));
    }
}

static void open_path(GtkWidget *widget, const char *name, GVariant *path)
{
    rl_window_open_paths(RL_WINDOW(widget), (const char *[]){g_variant_get_bytestring(path), NULL});
}

static void toast(GtkWidget *widget, const char *name, GVariant *text)
{
    rl_window_toast(RL_WINDOW(widget), g_variant_get_string(text, NULL));
}

void rl_window_actions_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.toast", "s", toast);
    gtk_widget_class_install_action(class, "win.export-slides", "s", rl_window_export_slides);
    gtk_widget_class_install_action(class, "win.open-path", "ay", open_path);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_class_install_action(class, actions[i].name, NULL, activate);
        if (!actions[i].keys)
            continue;
        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys),
                             gtk_named_action_new(actions[i].name));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
}

void rl_window_actions_bind_view(RlWindow *self)
{
    static const char *const choices[] = {"kind",     "metric", "grouping",
                                          "coloring", "top",    "target"};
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
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i].is_enabled)
            gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name,
                                          actions[i].is_enabled(self));
    }
}
