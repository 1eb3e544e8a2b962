#include "app/dialogs/rl-file-chooser.h"
#include "app/slides/rl-presentation.h"
#include "app/state/rl-export-settings.h"
#include "app/window/rl-window-private.h"

#include <glib/gi18n.h>

/* NULL, after saying so, when there are no slides. */
static RlReview *dup_review(RlWindow *self)
{
    if (g_list_model_get_n_items(G_LIST_MODEL(self->deck)) > 0)
        return rl_deck_dup_review(self->deck);
    rl_window_toast(self, _("There are no slides: add one, or generate them again"));
    gtk_revealer_set_reveal_child(self->strip_revealer, TRUE);
    return NULL;
}

static void present_prepared(gpointer window)
{
    g_autoptr(RlReview) review = dup_review(window);
    if (review)
        rl_presentation_start(window, review, 0);
}

void rl_window_present_slides(RlWindow *self)
{
    rl_deck_prepare(self->deck, present_prepared, self);
}

void rl_window_add_slide(RlWindow *self)
{
    gtk_revealer_set_reveal_child(self->strip_revealer, TRUE);
    rl_slide_strip_add_current(self->slide_strip);
}

void rl_window_toggle_slides(RlWindow *self)
{
    gboolean opens = !gtk_revealer_get_reveal_child(self->strip_revealer);
    gtk_revealer_set_reveal_child(self->strip_revealer, opens);
    if (!opens)
        gtk_widget_grab_focus(GTK_WIDGET(self->report_page));
}

typedef struct {
    RlReview *review;
    RlExportOptions options;
    char *path;
} Order;

static void order_free(gpointer data)
{
    g_autofree Order *order = data;
    rl_review_unref(order->review);
    g_free(order->path);
}

static gpointer write_handout(gpointer input, GError **error)
{
    Order *order = input;
    rl_handout_export(order->review, &order->options, order->path, NULL, error);
    return order;
}

static void on_handout_written(gpointer window, gpointer result, const GError *error)
{
    guint count = ((Order *)result)->review->slides->len;
    g_autofree char *text =
        g_strdup_printf(ngettext("Exported %u slide", "Exported %u slides", count), count);
    if (error)
        rl_window_alert(window, _("Could Not Export the Slides"), error->message);
    else
        rl_window_toast(window, text);
}

static void on_destination_chosen(gpointer window, GListModel *files)
{
    static const RlJob job = {write_handout, on_handout_written, order_free, .must_finish = TRUE};
    RlWindow *self = window;
    RlExportOptions chosen = rl_export_settings_get();
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    Order *order = g_new(Order, 1);
    *order = (Order){rl_deck_dup_review(self->deck), RL_EXPORT_DEFAULTS, g_strdup(paths[0])};
    order->options.format = self->handout_format;
    order->options.scale = chosen.scale;
    order->options.dark = chosen.dark;
    rl_window_toast(self, _("Exporting the slides…"));
    rl_background_run(&job, order, self, self->file_work);
}

static void export_prepared(gpointer window)
{
    RlWindow *self = window;
    g_autoptr(RlReview) review = dup_review(self);
    if (!review)
        return;
    if (self->handout_format->uses & RL_USE_DECK_FOLDER) {
        rl_file_chooser_save_into(self, _("Export Slides to a Folder"), on_destination_chosen);
        return;
    }
    g_autofree char *name = rl_window_suggest_name(self, self->handout_format->extension);
    rl_file_chooser_save(self, _("Export Slides"), name, on_destination_chosen);
}

void rl_window_export_slides(GtkWidget *widget, const char *name, GVariant *format)
{
    RlWindow *self = RL_WINDOW(widget);
    self->handout_format =
        rl_exporter_find(RL_USE_DECK | RL_USE_DECK_FOLDER, g_variant_get_string(format, NULL));
    g_return_if_fail(self->handout_format != NULL);
    rl_deck_prepare(self->deck, export_prepared, self);
}
