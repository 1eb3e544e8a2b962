#include "app/rl-export-dialog.h"

#include "app/rl-background.h"
#include "app/rl-file-chooser.h"
#include "app/rl-template.h"
#include "render/rl-export.h"

#include <glib/gi18n.h>

#define PREVIEW_SIDE 1200.0

struct _RlExportDialog {
    AdwWindow parent_instance;
    RlWorkspace *workspace;
    GCancellable *previewing;
    GCancellable *saving;

    GtkWidget *save_button;
    GtkPicture *preview;
    GtkLabel *error_label;
    AdwComboRow *format_row;
    AdwComboRow *size_row;
    GtkWidget *custom_row;
    GtkSpinButton *width_spin;
    GtkSpinButton *height_spin;
    AdwActionRow *scale_row;
    GtkSpinButton *scale_spin;
    GtkSwitch *dark_switch;
    GtkSwitch *transparent_switch;
    GtkWidget *title_entry;
};

G_DEFINE_TYPE(RlExportDialog, rl_export_dialog, ADW_TYPE_WINDOW)

/* In the order of the template's list, where "Custom" follows them. */
static const struct {
    int width;
    int height;
} presets[] = {{1600, 900}, {1200, 900}, {720, 620}};

typedef struct {
    gpointer subject;
    RlExportOptions options;
    char *path;
} Request;

static void request_free(gpointer data)
{
    g_autofree Request *request = data;
    g_object_unref(request->subject);
    g_free(request->path);
}

static RlExportOptions get_options(RlExportDialog *self)
{
    guint size = adw_combo_row_get_selected(self->size_row);
    gboolean is_preset = size < G_N_ELEMENTS(presets);
    return (RlExportOptions){
        .format = adw_combo_row_get_selected(self->format_row),
        .width =
            is_preset ? presets[size].width : gtk_spin_button_get_value_as_int(self->width_spin),
        .height =
            is_preset ? presets[size].height : gtk_spin_button_get_value_as_int(self->height_spin),
        .scale = gtk_spin_button_get_value(self->scale_spin),
        .dark = gtk_switch_get_active(self->dark_switch),
        .transparent = gtk_switch_get_active(self->transparent_switch),
    };
}

static Request *request_new(RlExportDialog *self)
{
    Request *request = g_new(Request, 1);
    *request =
        (Request){g_object_ref(rl_workspace_get_subject(self->workspace)), get_options(self)};
    return request;
}

static void show_error(RlExportDialog *self, const GError *error)
{
    gtk_label_set_text(self->error_label, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->error_label), error != NULL);
}

static gpointer render_preview(gpointer input, GError **error)
{
    Request *request = input;
    request->options.format = RL_IMAGE_PNG;
    request->options.scale = PREVIEW_SIDE / MAX(request->options.width, request->options.height);
    g_autoptr(GBytes) png = rl_export_encode(request->subject, &request->options, error);
    return png ? gdk_texture_new_from_bytes(png, error) : NULL;
}

static void on_preview_rendered(gpointer owner, gpointer texture, const GError *error)
{
    RlExportDialog *self = owner;
    gtk_picture_set_paintable(self->preview, texture);
    gtk_widget_set_sensitive(self->save_button, texture != NULL);
    show_error(self, error);
}

static void on_options_changed(RlExportDialog *self)
{
    static const RlJob job = {render_preview, on_preview_rendered, request_free, g_object_unref};
    if (!self->workspace)
        return;

    RlExportOptions options = get_options(self);
    g_autofree char *pixels = g_strdup_printf(
        _("%.0f × %.0f pixels"), options.width * options.scale, options.height * options.scale);
    adw_action_row_set_subtitle(self->scale_row, pixels);
    gtk_widget_set_visible(GTK_WIDGET(self->scale_row), options.format == RL_IMAGE_PNG);
    gtk_widget_set_visible(self->custom_row,
                           adw_combo_row_get_selected(self->size_row) >= G_N_ELEMENTS(presets));
    rl_background_run(&job, request_new(self), self, rl_background_restart(&self->previewing));
}

static gpointer write_chart(gpointer input, GError **error)
{
    Request *request = input;
    if (!rl_export_chart(request->subject, &request->options, request->path, error))
        return NULL;
    return g_filename_display_basename(request->path);
}

static void on_written(gpointer owner, gpointer name, const GError *error)
{
    RlExportDialog *self = owner;
    gtk_widget_set_sensitive(self->save_button, TRUE);
    show_error(self, error);
    if (error)
        return;
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), (char *)name);
    rl_window_toast(RL_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self))), text);
    gtk_window_close(GTK_WINDOW(self));
}

void rl_export_dialog_save(RlExportDialog *self, const char *path)
{
    static const RlJob job = {write_chart, on_written, request_free, g_free};
    g_return_if_fail(RL_IS_EXPORT_DIALOG(self) && path != NULL);

    Request *request = request_new(self);
    request->path = g_strdup(path);
    rl_image_format_from_path(path, &request->options.format, NULL);
    gtk_widget_set_sensitive(self->save_button, FALSE);
    rl_background_run(&job, request, self, rl_background_restart(&self->saving));
}

static void on_file_chosen(gpointer self, GListModel *files)
{
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    rl_export_dialog_save(self, paths[0]);
}

static void on_save_clicked(RlExportDialog *self)
{
    gpointer subject = rl_workspace_get_subject(self->workspace);
    g_autofree char *name = rl_export_suggest_name(
        RL_IS_CAMPAIGN(subject) ? "" : rl_report_get_name(rl_comparison_get_report(subject)),
        rl_enum_get_nick(RL_TYPE_KIND,
                         rl_view_get_choices(rl_workspace_get_view(self->workspace))->kind),
        rl_image_format_get_extension(get_options(self).format));
    rl_file_chooser_save(self, _("Export Chart"), name, on_file_chosen);
}

static void rl_export_dialog_dispose(GObject *object)
{
    RlExportDialog *self = RL_EXPORT_DIALOG(object);
    rl_background_cancel(&self->previewing);
    rl_background_cancel(&self->saving);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_export_dialog_parent_class)->dispose(object);
}

static void rl_export_dialog_class_init(RlExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_export_dialog_dispose;

    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, error_label);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, size_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, custom_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, width_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, height_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, scale_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, scale_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, dark_switch);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, transparent_switch);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, title_entry);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_save_clicked);
}

static void rl_export_dialog_init(RlExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

RlExportDialog *rl_export_dialog_new(RlWindow *window)
{
    RlExportDialog *self = g_object_new(RL_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
    self->workspace = g_object_ref(rl_window_get_workspace(window));
    g_object_bind_property(rl_workspace_get_view(self->workspace), "title", self->title_entry,
                           "text", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_signal_connect_object(self->workspace, "notify::comparison", G_CALLBACK(on_options_changed),
                            self, G_CONNECT_SWAPPED);
    on_options_changed(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->save_button);
    return self;
}
