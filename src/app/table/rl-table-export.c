#include "app/table/rl-table-export.h"

#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-background.h"
#include "app/widgets/rl-notices.h"
#include "render/rl-export.h"
#include "render/tables/rl-table-sheet.h"

#include <glib/gi18n.h>

#define ASKED_KEY "rl-table-to-export"

typedef struct {
    RlComparison *comparison;
    /* NULL for the clipboard. */
    char *path;
} Order;

static void order_free(gpointer data)
{
    g_autofree Order *order = data;
    g_object_unref(order->comparison);
    g_free(order->path);
}

static void start(const RlJob *job, gpointer widget, RlComparison *comparison, const char *path)
{
    Order *order = g_new(Order, 1);
    *order = (Order){g_object_ref(comparison), g_strdup(path)};
    rl_background_run(job, order, widget, rl_background_lifetime(widget));
}

static gpointer write_text(gpointer input, GError **error)
{
    return rl_table_sheet_write(((Order *)input)->comparison, &rl_tsv_exporter);
}

static void on_text_written(gpointer widget, gpointer text, const GError *error)
{
    rl_notice_copy_text(widget, text, _("Table copied"));
}

void rl_table_export_copy(gpointer widget, RlComparison *comparison)
{
    static const RlJob job = {write_text, on_text_written, order_free, g_free};
    start(&job, widget, comparison, NULL);
}

static gpointer write_file(gpointer input, GError **error)
{
    const Order *order = input;
    const RlExporter *format = rl_exporter_for_path(RL_USE_TABLE, order->path, error);
    if (!format)
        return NULL;
    char *text = rl_table_sheet_write(order->comparison, format);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return rl_export_write(order->path, bytes, error) ? g_filename_display_basename(order->path)
                                                      : NULL;
}

static void on_file_written(gpointer widget, gpointer name, const GError *error)
{
    if (error) {
        rl_notice_alert(widget, _("Could Not Export the Table"), error->message);
        return;
    }
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), (const char *)name);
    rl_notice_toast(widget, text);
}

void rl_table_export_save(gpointer widget, RlComparison *comparison, const char *path)
{
    static const RlJob job = {write_file, on_file_written, order_free, g_free};
    start(&job, widget, comparison, path);
}

static void on_chosen(gpointer widget, const char *const *paths)
{
    g_autoptr(RlComparison) comparison = g_object_steal_data(widget, ASKED_KEY);
    if (comparison)
        rl_table_export_save(widget, comparison, paths[0]);
}

void rl_table_export_ask(gpointer widget, RlComparison *comparison, const RlExporter *format)
{
    const char *report = rl_report_get_name(rl_comparison_get_report(comparison));
    g_autofree char *name = rl_export_suggest_name(report, "table", format->extension);
    g_object_set_data_full(widget, ASKED_KEY, g_object_ref(comparison), g_object_unref);
    rl_file_chooser_ask(widget, RL_CHOOSE_FILE_TO_WRITE, _("Export Table"), name, on_chosen,
                        widget);
}
