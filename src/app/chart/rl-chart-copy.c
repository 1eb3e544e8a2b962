#include "app/chart/rl-chart-copy.h"

#include "app/state/rl-background.h"
#include "app/state/rl-export-settings.h"
#include "app/widgets/rl-notices.h"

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

static void on_encoded(gpointer widget, gpointer png, const GError *error)
{
    if (error) {
        rl_notice_alert(widget, _("Could Not Copy the Chart"), error->message);
        return;
    }
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
    rl_notice_toast(widget, _("Chart copied"));
}

void rl_chart_copy_to_clipboard(gpointer widget, RlChartSubject *subject)
{
    static const RlJob job = {encode, on_encoded, request_free, (GDestroyNotify)g_bytes_unref};
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(subject), rl_export_settings_get()};
    rl_background_run(&job, request, widget, rl_background_lifetime(widget));
}
