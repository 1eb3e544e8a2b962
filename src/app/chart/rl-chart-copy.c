#include "app/chart/rl-chart-copy.h"

#include "app/state/rl-export-settings.h"
#include "app/window/rl-window-private.h"

#include <glib/gi18n.h>

typedef struct {
    RlChartSubject *subject;
    RlExportOptions options;
} Request;

static void request_free(gpointer data)
{
    g_autofree Request *request = data;
    g_object_unref(request->subject);
}

static gpointer encode(gpointer input, GError **error)
{
    Request *request = input;
    request->options.format = &rl_png_exporter;
    return rl_export_encode(request->subject, &request->options, error);
}

static void on_encoded(gpointer window, gpointer png, const GError *error)
{
    if (error) {
        rl_window_alert(window, _("Could Not Copy the Chart"), error->message);
        return;
    }
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(window), content);
    rl_window_toast(window, _("Chart copied"));
}

void rl_chart_copy_to_clipboard(RlWindow *window)
{
    static const RlJob job = {encode, on_encoded, request_free, (GDestroyNotify)g_bytes_unref};
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(rl_workspace_get_subject(window->workspace)),
                         rl_export_settings_get()};
    rl_background_run(&job, request, window, window->file_work);
}
