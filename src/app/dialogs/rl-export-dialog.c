#include "app/dialogs/rl-export-dialog.h"

#include "app/chart/rl-scene-texture.h"
#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-background.h"
#include "app/state/rl-export-settings.h"
#include "app/state/rl-settings.h"
#include "app/widgets/rl-notices.h"
#include "app/widgets/rl-template.h"
#include "render/images/rl-export-all.h"

#include <glib/gi18n.h>

#define PREVIEW_SIDE 1200.0
#define LAST_CHART_KEY "rl-last-exported-chart"

struct _RlExportDialog {
    AdwWindow parent_instance;
    RlWorkspace *workspace;
    /* The view's title before the dialog lent it another. */
    char *window_title;
    GCancellable *previewing;
    GCancellable *saving;

    GtkWidget *save_button;
    GtkSpinner *spinner;
    GtkPicture *preview;
    GtkLabel *error_label;
    AdwComboRow *scope_row;
    AdwComboRow *format_row;
    AdwComboRow *size_row;
    GtkWidget *width_row;
    GtkWidget *width_spin;
    GtkWidget *height_row;
    GtkWidget *height_spin;
    AdwActionRow *scale_row;
    GtkWidget *scale_spin;
    GtkWidget *dark_switch;
    GtkWidget *transparent_switch;
    GtkWidget *title_group;
    GtkWidget *title_entry;
};

G_DEFINE_TYPE(RlExportDialog, rl_export_dialog, ADW_TYPE_WINDOW)

/* In the order of the template's list. */
typedef enum {
    SCOPE_CHART,
    SCOPE_REPORT,
    SCOPE_COLLECTION,
} Scope;

typedef struct {
    RlChartSubject *subject;
    RlExportOptions options;
    char *path;
    /* For all charts: the reports and their views. */
    GPtrArray *reports;
    GPtrArray *views;
    GCancellable *cancellable;
} Request;

static void request_free(gpointer data)
{
    g_autofree Request *request = data;
    g_object_unref(request->subject);
    g_free(request->path);
    g_ptr_array_unref(request->reports);
    g_ptr_array_unref(request->views);
    g_object_unref(request->cancellable);
}

static Request *request_new(RlExportDialog *self, const char *path, GCancellable *cancellable)
{
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(rl_workspace_get_subject(self->workspace)),
                         rl_export_settings_get(),
                         g_strdup(path),
                         g_ptr_array_new_with_free_func(g_object_unref),
                         g_ptr_array_new_with_free_func(g_object_unref),
                         g_object_ref(cancellable)};
    return request;
}

static Scope get_scope(RlExportDialog *self)
{
    return adw_combo_row_get_selected(self->scope_row);
}

static void show_error(RlExportDialog *self, const char *message)
{
    g_autofree char *readable = g_utf8_make_valid(message ? message : "", -1);
    gtk_label_set_text(self->error_label, readable);
    gtk_widget_set_visible(GTK_WIDGET(self->error_label), message != NULL);
}

static gpointer render_preview(gpointer input, GError **error)
{
    Request *request = input;
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    RlPage page = rl_export_get_page(&request->options, typesetter);
    g_autoptr(RlScene) scene = rl_chart_layout(request->subject, &page, error);
    double scale = PREVIEW_SIDE / MAX(page.width, page.height);
    return scene
               ? rl_scene_texture_new(scene, typesetter, scale, request->options.transparent, error)
               : NULL;
}

static void on_preview_rendered(gpointer owner, gpointer texture, const GError *error)
{
    RlExportDialog *self = owner;
    gtk_picture_set_paintable(self->preview, texture);
    gtk_widget_set_sensitive(self->save_button, texture || get_scope(self) != SCOPE_CHART);
    show_error(self, error ? error->message : NULL);
}

static void on_options_changed(RlExportDialog *self)
{
    static const RlJob job = {render_preview, on_preview_rendered, request_free, g_object_unref};
    if (!self->workspace)
        return;

    RlExportOptions options = rl_export_settings_get();
    gboolean is_custom = g_settings_get_uint(rl_settings_get(), "export-size") >= RL_N_EXPORT_SIZES;
    g_autofree char *pixels = g_strdup_printf(
        _("%.0f × %.0f pixels"), options.width * options.scale, options.height * options.scale);
    adw_action_row_set_subtitle(self->scale_row, pixels);
    gtk_widget_set_visible(GTK_WIDGET(self->scale_row), options.format->has_pixels);
    gtk_widget_set_visible(self->width_row, is_custom);
    gtk_widget_set_visible(self->height_row, is_custom);
    gtk_widget_set_visible(self->title_group, get_scope(self) == SCOPE_CHART);

    GCancellable *cancellable = rl_background_restart(&self->previewing);
    rl_background_run(&job, request_new(self, NULL, cancellable), self, cancellable);
}

static void finish(RlExportDialog *self, const char *confirmation, const char *failure)
{
    gtk_spinner_stop(self->spinner);
    gtk_widget_set_sensitive(self->save_button, TRUE);
    show_error(self, failure);
    if (confirmation)
        rl_notice_toast(self, confirmation);
    if (!failure)
        gtk_window_close(GTK_WINDOW(self));
}

static gpointer write_chart(gpointer input, GError **error)
{
    Request *request = input;
    request->options.format = rl_exporter_for_path(RL_USE_CHART, request->path, error);
    if (!request->options.format ||
        !rl_export_chart(request->subject, &request->options, request->path, error))
        return NULL;
    g_autofree char *name = g_filename_display_basename(request->path);
    return g_strdup_printf(_("Exported “%s”"), name);
}

static void on_chart_written(gpointer self, gpointer confirmation, const GError *error)
{
    finish(self, confirmation, error ? error->message : NULL);
}

static gpointer write_all(gpointer input, GError **error)
{
    Request *request = input;
    return rl_export_all(request->reports, request->views, &request->options, request->path,
                         request->cancellable);
}

static void on_all_written(gpointer self, gpointer result, const GError *error)
{
    const RlExportTally *tally = result;
    g_autofree char *text = g_strdup_printf(
        ngettext("Exported %u chart", "Exported %u charts", tally->n_written), tally->n_written);
    finish(self, text, tally->failures->len > 0 ? tally->failures->str : NULL);
}

void rl_export_dialog_save(RlExportDialog *self, const char *path)
{
    static const RlJob one = {write_chart, on_chart_written, request_free, g_free};
    static const RlJob all = {write_all, on_all_written, request_free,
                              (GDestroyNotify)rl_export_tally_free};
    g_return_if_fail(RL_IS_EXPORT_DIALOG(self) && path != NULL);

    Request *request = request_new(self, path, rl_background_restart(&self->saving));
    RlCollection *collection = rl_workspace_get_collection(self->workspace);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        if (get_scope(self) == SCOPE_COLLECTION ||
            report == rl_workspace_get_report(self->workspace)) {
            g_ptr_array_add(request->reports, g_object_ref(report));
            g_ptr_array_add(request->views, rl_workspace_dup_view_for(self->workspace, report));
        }
    }
    gtk_spinner_start(self->spinner);
    gtk_widget_set_sensitive(self->save_button, FALSE);
    rl_background_run(get_scope(self) == SCOPE_CHART ? &one : &all, request, self, self->saving);
}

static void on_path_chosen(gpointer self, const char *const *paths)
{
    rl_export_dialog_save(self, paths[0]);
}

static void on_save_clicked(RlExportDialog *self)
{
    RlReport *report =
        rl_chart_subject_get_outline(rl_workspace_get_subject(self->workspace)).report;
    RlKind kind = rl_view_get_choices(rl_workspace_get_view(self->workspace))->kind;
    g_autofree char *name =
        rl_export_suggest_name(report ? rl_report_get_name(report) : "", rl_kind_get_id(kind),
                               rl_export_settings_get().format->extension);
    if (get_scope(self) == SCOPE_CHART)
        rl_file_chooser_ask(self, RL_CHOOSE_FILE_TO_WRITE, _("Export Chart"), name, on_path_chosen,
                            self);
    else
        rl_file_chooser_ask(self, RL_CHOOSE_FOLDER_TO_WRITE, _("Export Charts to a Folder"), NULL,
                            on_path_chosen, self);
}

static void on_format_selected(AdwComboRow *row)
{
    g_settings_set_string(rl_settings_get(), "export-format",
                          rl_exporter_get(RL_USE_CHART, adw_combo_row_get_selected(row))->id);
}

static void offer_formats(AdwComboRow *row)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    adw_combo_row_set_model(row, G_LIST_MODEL(names));
    const RlExporter *format = NULL;
    for (guint i = 0; (format = rl_exporter_get(RL_USE_CHART, i)); i++) {
        gtk_string_list_take(names, g_ascii_strup(format->id, -1));
        if (format == rl_export_settings_get().format)
            adw_combo_row_set_selected(row, i);
    }
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_format_selected), NULL);
}

/* An own title is true of one chart only. It leaves with the dialog, and comes back for that chart.
 */
static void borrow_title(RlExportDialog *self)
{
    RlView *view = rl_workspace_get_view(self->workspace);
    RlView *last =
        g_object_get_data(G_OBJECT(rl_workspace_get_report(self->workspace)), LAST_CHART_KEY);
    self->window_title = g_strdup(rl_view_get_choices(view)->title);
    if (last) {
        g_autoptr(RlView) titled = rl_view_copy(view);
        g_object_set(titled, "title", rl_view_get_choices(last)->title, NULL);
        if (rl_view_equal(titled, last))
            rl_view_assign(view, titled);
    }
    g_object_bind_property(view, "title", self->title_entry, "text",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static gboolean rl_export_dialog_close_request(GtkWindow *window)
{
    RlExportDialog *self = RL_EXPORT_DIALOG(window);
    RlView *view = rl_workspace_get_view(self->workspace);
    g_object_set_data_full(G_OBJECT(rl_workspace_get_report(self->workspace)), LAST_CHART_KEY,
                           rl_view_copy(view), g_object_unref);
    g_object_set(view, "title", self->window_title, NULL);
    return GTK_WINDOW_CLASS(rl_export_dialog_parent_class)->close_request(window);
}

static void rl_export_dialog_dispose(GObject *object)
{
    RlExportDialog *self = RL_EXPORT_DIALOG(object);
    rl_background_cancel(&self->previewing);
    rl_background_cancel(&self->saving);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->window_title, g_free);
    G_OBJECT_CLASS(rl_export_dialog_parent_class)->dispose(object);
}

static void rl_export_dialog_class_init(RlExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_export_dialog_dispose;
    GTK_WINDOW_CLASS(class)->close_request = rl_export_dialog_close_request;

    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, error_label);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, scope_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, size_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, width_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, width_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, height_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, height_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, scale_row);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, scale_spin);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, dark_switch);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, transparent_switch);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, title_group);
    gtk_widget_class_bind_template_child(widget_class, RlExportDialog, title_entry);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_save_clicked);
}

static void rl_export_dialog_init(RlExportDialog *self)
{
    GSettings *settings = rl_settings_get();
    gtk_widget_init_template(GTK_WIDGET(self));

    offer_formats(self->format_row);
    g_settings_bind(settings, "export-size", self->size_row, "selected", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "export-width", self->width_spin, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "export-height", self->height_spin, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "export-scale", self->scale_spin, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "export-dark", self->dark_switch, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "export-transparent", self->transparent_switch, "active",
                    G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_object(settings, "changed", G_CALLBACK(on_options_changed), self,
                            G_CONNECT_SWAPPED);
}

RlExportDialog *rl_export_dialog_new(gpointer widget, RlWorkspace *workspace)
{
    RlExportDialog *self =
        g_object_new(RL_TYPE_EXPORT_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    self->workspace = g_object_ref(workspace);
    borrow_title(self);
    g_signal_connect_object(self->workspace, "notify::comparison", G_CALLBACK(on_options_changed),
                            self, G_CONNECT_SWAPPED);
    on_options_changed(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->save_button);
    return self;
}

RlExportDialog *rl_export_dialog_new_for_all(gpointer widget, RlWorkspace *workspace)
{
    RlExportDialog *self = rl_export_dialog_new(widget, workspace);
    gboolean shows_all =
        !rl_chart_subject_get_outline(rl_workspace_get_subject(self->workspace)).report;
    adw_combo_row_set_selected(self->scope_row, shows_all ? SCOPE_COLLECTION : SCOPE_REPORT);
    return self;
}
