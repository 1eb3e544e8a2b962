#include "app/dialogs/rl-file-chooser.h"
#include "app/dialogs/rl-problems-dialog.h"
#include "app/state/rl-settings.h"
#include "app/widgets/rl-template.h"
#include "app/window/rl-window-private.h"

#include <glib/gi18n.h>

#define MOUSE_BACK 8
#define MOUSE_FORWARD 9

G_DEFINE_TYPE(RlWindow, rl_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_title(RlWindow *self)
{
    gpointer subject = rl_workspace_get_subject(self->workspace);
    RlReport *report = RL_IS_COMPARISON(subject) ? rl_comparison_get_report(subject) : NULL;
    const char *path = rl_document_get_path(self->document);
    g_autofree char *name = path ? g_filename_display_basename(path)
                                 : g_strdup(report ? rl_report_get_name(report) : NULL);
    /* Translators: the window's title, with the name of a report or a review */
    g_autofree char *title = name ? g_strdup_printf(_("%s – Runlens"), name) : g_strdup("Runlens");
    g_autofree char *marked =
        g_strconcat(rl_document_has_changes(self->document) ? "• " : "", title, NULL);
    if (g_strcmp0(marked, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), marked);
}

static void on_workspace_changed(RlWindow *self)
{
    gboolean has_chart = rl_workspace_get_comparison(self->workspace) != NULL;
    gboolean is_coming =
        rl_workspace_is_loading(self->workspace) || rl_workspace_get_report(self->workspace);
    gboolean had_chart = gtk_widget_get_visible(self->sharing);
    const char *waiting_page = is_coming ? "loading" : "welcome";

    gtk_stack_set_visible_child_name(self->pages, has_chart ? "results" : waiting_page);
    gtk_stack_set_visible_child_name(self->title_stack, has_chart ? "switcher" : "title");
    gtk_widget_set_visible(self->sharing, has_chart);
    gtk_widget_set_visible(self->navigation, has_chart);
    if (has_chart && !had_chart)
        gtk_widget_grab_focus(GTK_WIDGET(self->report_page));
    update_title(self);
    rl_window_actions_update(self);
}

static void forget_toast(RlWindow *self)
{
    g_clear_weak_pointer(&self->toast);
}

static void on_pressed(GtkGestureSingle *gesture, int n_presses, double x, double y,
                       GtkWidget *self)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    gboolean navigates = button == MOUSE_BACK || button == MOUSE_FORWARD;
    gtk_gesture_set_state(GTK_GESTURE(gesture),
                          navigates ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (navigates)
        gtk_widget_activate_action(self, button == MOUSE_BACK ? "win.back" : "win.forward", NULL);
}

/* A flap opens by itself when it unfolds, and closes when it folds: neither is the user's choice.
 */
static void restore_details(AdwFlap *flap)
{
    adw_flap_set_reveal_flap(flap, !adw_flap_get_folded(flap) &&
                                       g_settings_get_boolean(rl_settings_get(), "show-details"));
}

static void restore_state(RlWindow *self)
{
    const GSettingsBindFlags once =
        G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;
    GSettings *settings = rl_settings_get();
    g_settings_bind(settings, "window-width", self, "default-width", once);
    g_settings_bind(settings, "window-height", self, "default-height", once);
    g_settings_bind(settings, "window-maximized", self, "maximized", once);
    g_settings_bind(settings, "show-sidebar", self->sidebar_revealer, "reveal-child",
                    once | G_SETTINGS_BIND_SET);
    g_settings_bind(settings, "tie", rl_workspace_get_view(self->workspace), "tie",
                    G_SETTINGS_BIND_GET);

    AdwFlap *flap = rl_report_page_get_flap(self->report_page);
    g_signal_connect(flap, "notify::folded", G_CALLBACK(restore_details), NULL);
    restore_details(flap);
}

static gboolean rl_window_close_request(GtkWindow *window)
{
    if (rl_document_has_changes(RL_WINDOW(window)->document)) {
        rl_window_ask_before_closing(RL_WINDOW(window));
        return GDK_EVENT_STOP;
    }
    AdwFlap *flap = rl_report_page_get_flap(RL_WINDOW(window)->report_page);
    if (!adw_flap_get_folded(flap))
        g_settings_set_boolean(rl_settings_get(), "show-details", adw_flap_get_reveal_flap(flap));

    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(rl_settings_get(), "window-width", width);
    g_settings_set_int(rl_settings_get(), "window-height", height);
    g_settings_set_boolean(rl_settings_get(), "window-maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(rl_window_parent_class)->close_request(window);
}

static void rl_window_dispose(GObject *object)
{
    RlWindow *self = RL_WINDOW(object);
    forget_toast(self);
    rl_background_cancel(&self->file_work);
    g_clear_object(&self->undo);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    g_clear_object(&self->deck);
    g_clear_object(&self->history);
    g_clear_object(&self->watcher);
    g_signal_handlers_disconnect_by_data(rl_settings_get(), self);
    if (self->workspace) {
        g_signal_handlers_disconnect_by_data(self->workspace, self);
        rl_workspace_cancel(self->workspace);
    }
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_window_parent_class)->dispose(object);
}

static void rl_window_class_init(RlWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = rl_window_close_request;

    g_type_ensure(RL_TYPE_REPORT_PAGE);
    g_type_ensure(RL_TYPE_SIDEBAR);
    g_type_ensure(RL_TYPE_SLIDE_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-window"));
    gtk_widget_class_bind_template_child(widget_class, RlWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, title_stack);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, sharing);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, strip_revealer);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, slide_strip);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, report_page);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, navigation);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, sidebar_revealer);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, recent_list);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    rl_window_header_install(widget_class);
    rl_window_actions_install(widget_class);
}

static void rl_window_init(RlWindow *self)
{
    self->workspace = rl_workspace_new();
    self->file_work = g_cancellable_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_window_actions_bind_view(self);
    rl_sidebar_bind(self->sidebar, self->workspace);
    rl_report_page_bind(self->report_page, self->workspace);

    rl_window_set_up_header(self);
    rl_window_set_up_opening(self);
    restore_state(self);

    self->history = rl_history_new(self->workspace);
    self->undo = rl_undo_new(self->workspace);
    g_signal_connect_swapped(self->undo, "changed", G_CALLBACK(rl_window_actions_update), self);

    self->deck = rl_deck_new(self->workspace);
    rl_slide_strip_bind(self->slide_strip, self->workspace, self->deck);
    rl_window_set_up_saving(self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(update_title), self);

    g_signal_connect_swapped(self->workspace, "notify", G_CALLBACK(on_workspace_changed), self);
    g_signal_connect_swapped(self->workspace, "nothing-opened", G_CALLBACK(rl_problems_dialog_show),
                             self);
    on_workspace_changed(self);
}

RlWindow *rl_window_new(GtkApplication *application)
{
    return g_object_new(RL_TYPE_WINDOW, "application", application, NULL);
}

RlWorkspace *rl_window_get_workspace(RlWindow *self)
{
    g_return_val_if_fail(RL_IS_WINDOW(self), NULL);
    return self->workspace;
}

void rl_window_open_files(RlWindow *self, GListModel *files)
{
    g_return_if_fail(RL_IS_WINDOW(self));
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    rl_window_open_paths(self, (const char *const *)paths);
}

RlWindow *rl_window_of(gpointer widget)
{
    return RL_WINDOW(gtk_widget_get_root(widget));
}

/* The newest message replaces the last, rather than wait behind it. */
static void show_toast(RlWindow *self, const char *text, gboolean offers_undo)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    if (offers_undo)
        g_object_set(self->toast, "button-label", _("_Undo"), "action-name", "win.undo", NULL);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

void rl_window_toast(RlWindow *self, const char *text)
{
    g_return_if_fail(RL_IS_WINDOW(self));
    show_toast(self, text, FALSE);
}

void rl_window_alert(RlWindow *self, const char *heading, const char *cause)
{
    GtkWidget *dialog =
        gtk_message_dialog_new(GTK_WINDOW(self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                               GTK_MESSAGE_ERROR, GTK_BUTTONS_CLOSE, "%s", heading);
    g_autofree char *readable = g_utf8_make_valid(cause, -1);
    g_object_set(dialog, "secondary-text", readable, NULL);
    g_signal_connect(dialog, "response", G_CALLBACK(gtk_window_destroy), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void rl_window_announce_edit(RlWindow *self, gpointer object, const char *property,
                             const char *text)
{
    rl_undo_record(self->undo, object, property);
    show_toast(self, text, TRUE);
}

void rl_window_copy_text(RlWindow *self, const char *text, const char *confirmation)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    show_toast(self, confirmation, FALSE);
}
