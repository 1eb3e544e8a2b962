#include "app/table/rl-table-export.h"

#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-background.h"
#include "render/images/rl-export.h"
#include "render/tables/rl-table-sheet.h"

#include <glib/gi18n.h>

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

static void start(const RlJob *job, RlWindow *window, const char *path)
{
    Order *order = g_new(Order, 1);
    *order = (Order){g_object_ref(rl_workspace_get_comparison(rl_window_get_workspace(window))),
                     g_strdup(path)};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_signal_connect_object(window, "unrealize", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);
    rl_background_run(job, order, window, cancellable);
}

static gpointer write_text(gpointer input, GError **error)
{
    return rl_table_sheet_write(((Order *)input)->comparison, &rl_tsv_exporter);
}

static void on_text_written(gpointer window, gpointer text, const GError *error)
{
    rl_window_copy_text(window, text, _("Table copied"));
}

void rl_table_export_copy(RlWindow *window)
{
    static const RlJob job = {write_text, on_text_written, order_free, g_free};
    start(&job, window, NULL);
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

static void on_file_written(gpointer window, gpointer name, const GError *error)
{
    if (error) {
        rl_window_alert(window, _("Could Not Export the Table"), error->message);
        return;
    }
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), (const char *)name);
    rl_window_toast(window, text);
}

void rl_table_export_save(RlWindow *window, const char *path)
{
    static const RlJob job = {write_file, on_file_written, order_free, g_free};
    start(&job, window, path);
}

static void on_chosen(gpointer window, GListModel *files)
{
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    rl_table_export_save(window, paths[0]);
}

void rl_table_export_ask(RlWindow *window, const char *extension)
{
    RlReport *report = rl_workspace_get_report(rl_window_get_workspace(window));
    g_autofree char *name = rl_export_suggest_name(rl_report_get_name(report), "table", extension);
    rl_file_chooser_save(window, _("Export Table"), name, on_chosen);
}
