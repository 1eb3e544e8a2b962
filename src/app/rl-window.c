#include "app/rl-file-chooser.h"
#include "app/rl-problems-dialog.h"
#include "app/rl-template.h"
#include "app/rl-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_TYPE(RlWindow, rl_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_title(RlWindow *self)
{
    gpointer subject = rl_workspace_get_subject(self->workspace);
    RlReport *report = RL_IS_COMPARISON(subject) ? rl_comparison_get_report(subject) : NULL;
    /* Translators: the window's title, with the name of a report */
    g_autofree char *title =
        report ? g_strdup_printf(_("%s – Runlens"), rl_report_get_name(report)) : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title ? title : "Runlens");
}

static void on_workspace_changed(RlWindow *self)
{
    gboolean has_chart = rl_workspace_get_comparison(self->workspace) != NULL;
    gboolean is_coming =
        rl_workspace_is_loading(self->workspace) || rl_workspace_get_report(self->workspace);
    gboolean had_chart = gtk_widget_get_visible(self->export_button);
    const char *waiting_page = is_coming ? "loading" : "welcome";

    gtk_stack_set_visible_child_name(self->pages, has_chart ? "results" : waiting_page);
    gtk_stack_set_visible_child_name(self->title_stack, has_chart ? "switcher" : "title");
    gtk_widget_set_visible(self->export_button, has_chart);
    if (has_chart && !had_chart)
        gtk_widget_grab_focus(GTK_WIDGET(self->chart_view));
    update_title(self);
    rl_window_actions_update(self);
}

static void rl_window_dispose(GObject *object)
{
    RlWindow *self = RL_WINDOW(object);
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

    g_type_ensure(RL_TYPE_CHART_VIEW);
    g_type_ensure(RL_TYPE_SIDEBAR);
    g_type_ensure(RL_TYPE_VIEW_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-window"));
    gtk_widget_class_bind_template_child(widget_class, RlWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, title_stack);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, view_bar);
    gtk_widget_class_bind_template_child(widget_class, RlWindow, chart_view);
    rl_window_actions_install(widget_class);
}

static void rl_window_init(RlWindow *self)
{
    self->workspace = rl_workspace_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_window_actions_bind_view(self);
    rl_sidebar_bind(self->sidebar, self->workspace);
    rl_view_bar_bind(self->view_bar, self->workspace);
    rl_chart_view_bind(self->chart_view, self->workspace);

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
    rl_workspace_open(self->workspace, (const char *const *)paths);
}

void rl_window_toast(RlWindow *self, const char *text)
{
    g_return_if_fail(RL_IS_WINDOW(self));
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}
