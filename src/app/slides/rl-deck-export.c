#include "app/slides/rl-deck-export.h"

#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-background.h"
#include "app/state/rl-export-settings.h"
#include "review/deck/rl-handout.h"

#include <glib/gi18n.h>

#define FORMAT_KEY "rl-deck-format"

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

static void on_written(gpointer document, gpointer result, const GError *error)
{
    guint count = ((Order *)result)->review->slides->len;
    g_autofree char *text =
        g_strdup_printf(ngettext("Exported %u slide", "Exported %u slides", count), count);
    if (error)
        rl_document_fail(document, _("Could Not Export the Slides"), error->message);
    else
        rl_document_tell(document, text);
}

static void on_destination_chosen(gpointer document, const char *const *paths)
{
    static const RlJob job = {write_handout, on_written, order_free, .must_finish = TRUE};
    RlExportOptions chosen = rl_export_settings_get();
    Order *order = g_new(Order, 1);
    *order = (Order){rl_document_dup_review(document), RL_EXPORT_DEFAULTS, g_strdup(paths[0])};
    order->options.format = g_object_get_data(document, FORMAT_KEY);
    order->options.scale = chosen.scale;
    order->options.dark = chosen.dark;
    rl_document_tell(document, _("Exporting the slides…"));
    rl_background_run(&job, order, document, rl_background_lifetime(document));
}

void rl_deck_export_ask(GtkWindow *window, RlDocument *document, const RlExporter *format)
{
    g_autofree char *name = rl_document_suggest_name(document, format->extension);
    g_object_set_data(G_OBJECT(document), FORMAT_KEY, (gpointer)format);
    if (format->uses & RL_USE_DECK_FOLDER)
        rl_file_chooser_ask(window, RL_CHOOSE_FOLDER_TO_WRITE, _("Export Slides to a Folder"), NULL,
                            on_destination_chosen, document);
    else
        rl_file_chooser_ask(window, RL_CHOOSE_FILE_TO_WRITE, _("Export Slides"), name,
                            on_destination_chosen, document);
}
