#include "app/dialogs/rl-paste.h"

#include "analysis/matching/rl-matching.h"
#include "app/state/rl-background.h"
#include "app/widgets/rl-notices.h"
#include "import/rl-pasted.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    RlWorkspace *workspace;
    char *text;
    char *name;
} Paste;

static void paste_free(gpointer data)
{
    g_autofree Paste *paste = data;
    g_free(paste->text);
    g_free(paste->name);
}

static char *find_free_name(RlCollection *collection)
{
    char *name = g_strdup(_("Pasted table"));
    for (guint number = 2; collection && rl_collection_find_report(collection, name); number++) {
        g_free(name);
        name = g_strdup_printf(_("Pasted table %u"), number);
    }
    return name;
}

static gpointer read_table(gpointer input, GError **error)
{
    Paste *paste = input;
    RlReport *report = rl_table_read_text(paste->text, paste->name, error);
    if (report)
        rl_matching_get(report);
    return report;
}

static void on_table_read(gpointer owner, gpointer report, const GError *error)
{
    Paste *paste = owner;
    gtk_widget_action_set_enabled(paste->window, "win.paste-table", TRUE);
    if (report)
        rl_workspace_add_report(paste->workspace, report);
    else
        rl_notice_alert(paste->window, _("Could Not Paste the Table"), error->message);
}

static void on_text_received(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    static const RlJob job = {read_table, on_table_read, paste_free, g_object_unref};
    Paste *paste = data;
    g_autoptr(GtkWidget) window = paste->window;
    paste->text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (paste->text && gtk_widget_get_visible(window)) {
        paste->name = find_free_name(rl_workspace_get_collection(paste->workspace));
        rl_background_run(&job, paste, paste, rl_background_lifetime(window));
        return;
    }
    paste_free(paste);
    if (gtk_widget_get_visible(window)) {
        gtk_widget_action_set_enabled(window, "win.paste-table", TRUE);
        rl_notice_toast(window, _("The clipboard holds no table"));
    }
}

void rl_paste_table(GtkWindow *window, RlWorkspace *workspace)
{
    Paste paste = {GTK_WIDGET(g_object_ref(window)), workspace};
    /* Two at once would get the same name. */
    gtk_widget_action_set_enabled(paste.window, "win.paste-table", FALSE);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(paste.window), NULL, on_text_received,
                                  g_memdup2(&paste, sizeof paste));
}
