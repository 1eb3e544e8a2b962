#include "analysis/matching/rl-matching.h"
#include "app/window/rl-window-private.h"
#include "import/rl-pasted.h"

#include <glib/gi18n.h>

typedef struct {
    char *text;
    char *name;
} Pasted;

static void pasted_free(gpointer data)
{
    g_autofree Pasted *pasted = data;
    g_free(pasted->text);
    g_free(pasted->name);
}

static char *find_free_name(RlWindow *self)
{
    RlCollection *collection = rl_workspace_get_collection(self->workspace);
    char *name = g_strdup(_("Pasted table"));
    for (guint number = 2; collection && rl_collection_find_report(collection, name); number++) {
        g_free(name);
        name = g_strdup_printf(_("Pasted table %u"), number);
    }
    return name;
}

static gpointer read_table(gpointer input, GError **error)
{
    Pasted *pasted = input;
    RlReport *report = rl_table_read_text(pasted->text, pasted->name, error);
    if (report)
        rl_matching_get(report);
    return report;
}

static void on_table_read(gpointer window, gpointer report, const GError *error)
{
    RlWindow *self = window;
    gtk_widget_action_set_enabled(window, "win.paste-table", TRUE);
    if (report)
        rl_workspace_add_report(self->workspace, report);
    else
        rl_window_alert(self, _("Could Not Paste the Table"), error->message);
}

static void on_text_received(GObject *clipboard, GAsyncResult *result, gpointer window)
{
    static const RlJob job = {read_table, on_table_read, pasted_free, g_object_unref};
    g_autoptr(RlWindow) self = window;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(window))
        return;
    if (!text) {
        gtk_widget_action_set_enabled(window, "win.paste-table", TRUE);
        rl_window_toast(self, _("The clipboard holds no table"));
        return;
    }
    Pasted *pasted = g_new(Pasted, 1);
    *pasted = (Pasted){g_steal_pointer(&text), find_free_name(self)};
    rl_background_run(&job, pasted, self, self->file_work);
}

void rl_window_paste_table(RlWindow *self)
{
    /* Two at once would get the same name. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.paste-table", FALSE);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->file_work,
                                  on_text_received, g_object_ref(self));
}
