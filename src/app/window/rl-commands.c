#include "app/window/rl-commands.h"

#include "app/dialogs/rl-builds-dialog.h"
#include "app/dialogs/rl-corrections-files.h"
#include "app/dialogs/rl-dimensions-dialog.h"
#include "app/dialogs/rl-export-dialog.h"
#include "app/dialogs/rl-file-chooser.h"
#include "app/dialogs/rl-paste.h"
#include "app/dialogs/rl-preferences-window.h"
#include "app/dialogs/rl-problems-dialog.h"
#include "app/dialogs/rl-runs-dialog.h"
#include "app/slides/rl-deck-export.h"
#include "app/slides/rl-presentation.h"
#include "app/state/rl-history.h"
#include "app/state/rl-settings.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

#define SHORTCUTS_PER_COLUMN 10

struct _RlCommands {
    GObject parent_instance;
    RlCommandTargets on;
    RlDocument *document;
    RlHistory *history;
    /* Of the export that is waiting for its slides. */
    const RlExporter *deck_format;
};

G_DEFINE_TYPE(RlCommands, rl_commands, G_TYPE_OBJECT)

static void update(RlCommands *self);

static void open_paths(gpointer window, const char *const *paths)
{
    gtk_widget_activate_action(window, "win.open-paths", "^aay", paths);
}

static void open_folder(RlCommands *self)
{
    rl_file_chooser_ask(self->on.window, RL_CHOOSE_FOLDERS_TO_READ, _("Open Folder"), NULL,
                        open_paths, self->on.window);
}

static void open_files(RlCommands *self)
{
    rl_file_chooser_ask(self->on.window, RL_CHOOSE_FILES_TO_READ, _("Open Files"), NULL, open_paths,
                        self->on.window);
}

static void open_samples(RlCommands *self)
{
    g_autofree char *samples = rl_data_dup_path("samples");
    open_paths(self->on.window, (const char *[]){samples, NULL});
}

static void paste_table(RlCommands *self)
{
    rl_paste_table(self->on.window, self->on.workspace);
}

static void reload(RlCommands *self)
{
    rl_opener_reload(rl_workspace_get_opener(self->on.workspace), RL_RELOAD_ASKED);
}

static void cancel_loading(RlCommands *self)
{
    rl_opener_cancel(rl_workspace_get_opener(self->on.workspace));
}

static void save(RlCommands *self)
{
    rl_save_prompts_save(self->on.prompts);
}

static void save_as(RlCommands *self)
{
    rl_save_prompts_save_as(self->on.prompts);
}

static void load_corrections(RlCommands *self)
{
    rl_corrections_ask_to_load(self->on.window, self->on.workspace);
}

static void save_corrections(RlCommands *self)
{
    rl_corrections_ask_to_save(self->on.window, self->on.workspace);
}

static void show_problems(RlCommands *self)
{
    rl_problems_dialog_show(self->on.window, rl_workspace_get_collection(self->on.workspace));
}

static void show_build_details(RlCommands *self)
{
    rl_builds_dialog_show(self->on.window, rl_workspace_get_comparison(self->on.workspace));
}

static void show_dimensions(RlCommands *self)
{
    rl_dimensions_dialog_show(self->on.window, self->on.workspace);
}

static void compare_runs(RlCommands *self)
{
    rl_runs_dialog_show(self->on.window, self->on.workspace, NULL);
}

static void add_runs(RlCommands *self)
{
    rl_runs_dialog_show(self->on.window, self->on.workspace,
                        rl_workspace_get_report(self->on.workspace));
}

static void search(RlCommands *self)
{
    rl_slide_stage_leave(self->on.stage);
    rl_report_page_start_search(self->on.report_page);
}

static void export_chart(RlCommands *self)
{
    rl_slide_stage_leave(self->on.stage);
    rl_report_page_export(self->on.report_page);
}

static void copy(RlCommands *self)
{
    if (rl_slide_stage_has_slide(self->on.stage))
        rl_slide_stage_copy(self->on.stage);
    else
        rl_report_page_copy(self->on.report_page);
}

static void export_all(RlCommands *self)
{
    gtk_window_present(
        GTK_WINDOW(rl_export_dialog_new_for_all(self->on.window, self->on.workspace)));
}

static gboolean check_slides(RlCommands *self)
{
    if (g_list_model_get_n_items(rl_document_get_slides(self->document)) > 0)
        return TRUE;
    rl_document_tell(self->document, _("There are no slides: add one, or generate them again"));
    gtk_revealer_set_reveal_child(self->on.strip_revealer, TRUE);
    return FALSE;
}

static void present_prepared(gpointer owner)
{
    RlCommands *self = owner;
    if (check_slides(self))
        rl_presentation_start(self->on.window, self->document, 0);
}

static void present(RlCommands *self)
{
    rl_document_prepare_slides(self->document, present_prepared, self);
}

static void export_prepared(gpointer owner)
{
    RlCommands *self = owner;
    if (check_slides(self))
        rl_deck_export_ask(self->on.window, self->document, self->deck_format);
}

static void export_slides(RlCommands *self, const char *format)
{
    self->deck_format = rl_exporter_find(RL_USE_DECK | RL_USE_DECK_FOLDER, format);
    if (self->deck_format)
        rl_document_prepare_slides(self->document, export_prepared, self);
}

static void add_slide(RlCommands *self)
{
    gtk_revealer_set_reveal_child(self->on.strip_revealer, TRUE);
    rl_slide_strip_add_current(self->on.slide_strip);
}

static gboolean toggle(GtkRevealer *revealer)
{
    gtk_revealer_set_reveal_child(revealer, !gtk_revealer_get_reveal_child(revealer));
    return gtk_revealer_get_reveal_child(revealer);
}

static void toggle_slides(RlCommands *self)
{
    if (toggle(self->on.strip_revealer))
        return;
    rl_slide_stage_leave(self->on.stage);
    gtk_widget_grab_focus(GTK_WIDGET(self->on.report_page));
}

static void toggle_sidebar(RlCommands *self)
{
    toggle(self->on.sidebar_revealer);
}

static void undo(RlCommands *self)
{
    rl_workspace_step(self->on.workspace, RL_BACKWARD);
}

static void redo(RlCommands *self)
{
    rl_workspace_step(self->on.workspace, RL_FORWARD);
}

static void go_back(RlCommands *self)
{
    rl_history_step(self->history, RL_BACKWARD);
    update(self);
}

static void go_forward(RlCommands *self)
{
    rl_history_step(self->history, RL_FORWARD);
    update(self);
}

static void show_next_report(RlCommands *self)
{
    rl_sidebar_step(self->on.sidebar, 1);
}

static void show_previous_report(RlCommands *self)
{
    rl_sidebar_step(self->on.sidebar, -1);
}

/* A kind has the same key in every report. Where its data is missing, its chart says so. */
static void show_kind(RlCommands *self, guint position)
{
    g_autoptr(GArray) kinds = rl_chart_kinds_list_placed();
    rl_slide_stage_leave(self->on.stage);
    if (position < kinds->len)
        g_object_set(rl_workspace_get_view(self->on.workspace), "kind",
                     g_array_index(kinds, RlKind, position), NULL);
}

static void show_preferences(RlCommands *self)
{
    gtk_window_present(
        g_object_new(RL_TYPE_PREFERENCES_WINDOW, "transient-for", self->on.window, NULL));
}

static void show_shortcuts(RlCommands *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RL_TEMPLATE("rl-shortcuts"));
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    /* GTK 4.8 shuffles the pages whenever a group is added, so they are made only now. */
    g_object_set(gtk_builder_get_object(builder, "section"), "max-height", SHORTCUTS_PER_COLUMN,
                 NULL);
    gtk_window_set_transient_for(window, self->on.window);
    gtk_window_present(window);
}

typedef enum {
    CHART = 1 << 0,
    REPORT = 1 << 1,
    CORRECTIONS = 1 << 2,
    EDIT_DONE = 1 << 3,
    EDIT_UNDONE = 1 << 4,
    PLACE_BEHIND = 1 << 5,
    PLACE_AHEAD = 1 << 6,
} Need;

static guint find_met_needs(RlCommands *self)
{
    RlComparison *comparison = rl_workspace_get_comparison(self->on.workspace);
    if (!comparison)
        return 0;
    const RlChoices *shown = rl_comparison_get_choices(comparison);
    return CHART | (rl_kind_has(shown->kind, RL_SPANS_REPORTS) ? 0 : REPORT) |
           (shown->corrections ? CORRECTIONS : 0) |
           (rl_document_can_step(self->document, RL_BACKWARD) ? EDIT_DONE : 0) |
           (rl_document_can_step(self->document, RL_FORWARD) ? EDIT_UNDONE : 0) |
           (rl_history_can_step(self->history, RL_BACKWARD) ? PLACE_BEHIND : 0) |
           (rl_history_can_step(self->history, RL_FORWARD) ? PLACE_AHEAD : 0);
}

static const struct {
    const char *name;
    void (*run)(RlCommands *self);
    guint needs;
    /* Keys that work wherever the focus is, unless it has its own use for them. */
    const char *keys;
} actions[] = {
    {"win.open-folder", open_folder, 0, "<Control>o"},
    {"win.open-files", open_files, 0, "<Control><Shift>o"},
    {"win.paste-table", paste_table, 0, "<Control>v"},
    {"win.open-samples", open_samples},
    {"win.reload", reload, CHART, "<Control>r"},
    {"win.back", go_back, PLACE_BEHIND, "<Alt>Left"},
    {"win.forward", go_forward, PLACE_AHEAD, "<Alt>Right"},
    {"win.next-report", show_next_report, CHART, "<Alt>Down"},
    {"win.previous-report", show_previous_report, CHART, "<Alt>Up"},
    {"win.toggle-sidebar", toggle_sidebar, CHART, "F9"},
    {"win.preferences", show_preferences, 0, "<Control>comma"},
    {"win.shortcuts", show_shortcuts, 0, "<Control>question"},
    {"win.cancel-loading", cancel_loading},
    {"win.show-problems", show_problems, CHART},
    {"win.build-details", show_build_details, REPORT, "<Control>i"},
    {"win.dimensions", show_dimensions, CHART},
    {"win.compare-runs", compare_runs, CHART},
    {"win.add-runs", add_runs, REPORT},
    {"win.search", search, CHART, "<Control>f"},
    {"win.export", export_chart, CHART, "<Control>e"},
    {"win.export-all", export_all, CHART, "<Control><Shift>e"},
    {"win.copy", copy, CHART, "<Control>c"},
    {"win.present", present, CHART, "F5"},
    {"win.add-slide", add_slide, CHART, "<Control>d"},
    {"win.toggle-slides", toggle_slides, CHART, "F8"},
    {"win.save", save, CHART, "<Control>s"},
    {"win.save-as", save_as, CHART, "<Control><Shift>s"},
    {"win.undo", undo, EDIT_DONE, "<Control>z"},
    {"win.redo", redo, EDIT_UNDONE, "<Control><Shift>z"},
    {"win.load-corrections", load_corrections, REPORT},
    {"win.save-corrections", save_corrections, REPORT | CORRECTIONS},
};

static void update(RlCommands *self)
{
    guint met = find_met_needs(self);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i].needs)
            gtk_widget_action_set_enabled(GTK_WIDGET(self->on.window), actions[i].name,
                                          (actions[i].needs & ~met) == 0);
    }
}

void rl_commands_run(RlCommands *self, const char *name, GVariant *parameter)
{
    if (g_str_equal(name, "win.open-path"))
        open_paths(self->on.window, (const char *[]){g_variant_get_bytestring(parameter), NULL});
    else if (g_str_equal(name, "win.export-slides"))
        export_slides(self, g_variant_get_string(parameter, NULL));
    else if (g_str_equal(name, "win.show-kind"))
        show_kind(self, g_variant_get_int32(parameter));
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(actions[i].name, name))
            actions[i].run(self);
    }
}

void rl_commands_install(GtkWidgetClass *class, GtkWidgetActionActivateFunc activate)
{
    gtk_widget_class_install_action(class, "win.open-path", "ay", activate);
    gtk_widget_class_install_action(class, "win.export-slides", "s", activate);
    gtk_widget_class_install_action(class, "win.show-kind", "i", activate);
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

static void offer_view(RlCommands *self)
{
    static const char *const choices[] = {"kind",     "metric", "grouping",
                                          "coloring", "top",    "target"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(GPropertyAction) action = g_property_action_new(
            choices[i], rl_workspace_get_view(self->on.workspace), choices[i]);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self->on.window), "view", G_ACTION_GROUP(group));
}

static void rl_commands_finalize(GObject *object)
{
    g_object_unref(RL_COMMANDS(object)->history);
    G_OBJECT_CLASS(rl_commands_parent_class)->finalize(object);
}

static void rl_commands_class_init(RlCommandsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_commands_finalize;
}

static void rl_commands_init(RlCommands *self)
{
}

RlCommands *rl_commands_new(const RlCommandTargets *targets)
{
    RlCommands *self = g_object_new(RL_TYPE_COMMANDS, NULL);
    self->on = *targets;
    self->document = rl_workspace_get_document(targets->workspace);
    self->history = rl_history_new(targets->workspace);
    offer_view(self);
    rl_follow(self, targets->workspace, "notify::comparison", update);
    rl_follow(self, self->document, "changed", update);
    update(self);
    return self;
}
