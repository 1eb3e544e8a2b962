#include "app/dialogs/rl-file-chooser.h"
#include "app/window/rl-window-private.h"
#include "model/rl-corrections-json.h"
#include "render/images/rl-export.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    RlCorrections *corrections;
} Transfer;

static void transfer_free(gpointer data)
{
    g_autofree Transfer *transfer = data;
    g_clear_pointer(&transfer->corrections, rl_corrections_unref);
    g_free(transfer->path);
}

static Transfer *transfer_new(GListModel *files)
{
    g_auto(GStrv) paths = rl_files_dup_paths(files);
    Transfer *transfer = g_new0(Transfer, 1);
    transfer->path = g_strdup(paths[0]);
    return transfer;
}

static gpointer load(gpointer input, GError **error)
{
    Transfer *transfer = input;
    return rl_corrections_load(transfer->path, &transfer->corrections, error) ? transfer : NULL;
}

static void on_loaded(gpointer owner, gpointer result, const GError *error)
{
    RlView *view = rl_workspace_get_view(RL_WINDOW(owner)->workspace);
    if (error) {
        rl_window_alert(owner, _("Could Not Load the Corrections"), error->message);
        return;
    }
    rl_window_announce_edit(owner, view, "corrections", _("Corrections loaded"));
    g_object_set(view, "corrections", ((Transfer *)result)->corrections, NULL);
}

static void on_source_chosen(gpointer window, GListModel *files)
{
    static const RlJob job = {load, on_loaded, transfer_free};
    rl_background_run(&job, transfer_new(files), window, RL_WINDOW(window)->file_work);
}

void rl_window_load_corrections(RlWindow *self)
{
    rl_file_chooser_open(self, _("Load Corrections"), GTK_FILE_CHOOSER_ACTION_OPEN,
                         on_source_chosen);
}

static gpointer save(gpointer input, GError **error)
{
    Transfer *transfer = input;
    return rl_corrections_save(transfer->corrections, transfer->path, error) ? transfer : NULL;
}

static void on_saved(gpointer owner, gpointer result, const GError *error)
{
    if (error)
        rl_window_alert(owner, _("Could Not Save the Corrections"), error->message);
    else
        rl_window_toast(owner, _("Corrections saved"));
}

static void on_destination_chosen(gpointer window, GListModel *files)
{
    static const RlJob job = {save, on_saved, transfer_free};
    RlWindow *self = window;
    Transfer *transfer = transfer_new(files);
    g_object_get(rl_workspace_get_view(self->workspace), "corrections", &transfer->corrections,
                 NULL);
    rl_background_run(&job, transfer, self, self->file_work);
}

void rl_window_save_corrections(RlWindow *self)
{
    g_autofree char *name = rl_export_suggest_name(
        rl_report_get_name(rl_workspace_get_report(self->workspace)), "corrections", "json");
    rl_file_chooser_save(self, _("Save Corrections"), name, on_destination_chosen);
}
