#include "app/dialogs/rl-corrections-files.h"

#include "app/dialogs/rl-file-chooser.h"
#include "app/state/rl-background.h"
#include "model/view/rl-corrections-json.h"
#include "render/rl-export.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    char *report_name;
    RlCorrections *corrections;
} Transfer;

static void transfer_free(gpointer data)
{
    g_autofree Transfer *transfer = data;
    g_clear_pointer(&transfer->corrections, rl_corrections_unref);
    g_free(transfer->report_name);
    g_free(transfer->path);
}

static Transfer *transfer_new(RlWorkspace *workspace, const char *path)
{
    Transfer transfer = {g_strdup(path),
                         g_strdup(rl_report_get_name(rl_workspace_get_report(workspace)))};
    return g_memdup2(&transfer, sizeof transfer);
}

static gpointer load(gpointer input, GError **error)
{
    Transfer *transfer = input;
    rl_corrections_load(transfer->path, &transfer->corrections, error);
    return transfer;
}

static void on_loaded(gpointer workspace, gpointer result, const GError *error)
{
    Transfer *transfer = result;
    RlDocument *document = rl_workspace_get_document(workspace);
    if (error) {
        rl_document_fail(document, _("Could Not Load the Corrections"), error->message);
        return;
    }
    rl_workspace_show_report(
        workspace,
        rl_collection_find_report(rl_workspace_get_collection(workspace), transfer->report_name));
    g_object_set(rl_workspace_get_view(workspace), "corrections", transfer->corrections, NULL);
    rl_document_tell_edit(document, _("Corrections loaded"));
}

static void on_source_chosen(gpointer workspace, const char *const *paths)
{
    static const RlJob job = {load, on_loaded, transfer_free};
    rl_background_run(&job, transfer_new(workspace, paths[0]), workspace,
                      rl_document_get_generation(rl_workspace_get_document(workspace)));
}

void rl_corrections_ask_to_load(GtkWindow *window, RlWorkspace *workspace)
{
    rl_file_chooser_ask(window, RL_CHOOSE_FILES_TO_READ, _("Load Corrections"), NULL,
                        on_source_chosen, workspace);
}

static gpointer save(gpointer input, GError **error)
{
    Transfer *transfer = input;
    rl_corrections_save(transfer->corrections, transfer->path, error);
    return NULL;
}

static void on_saved(gpointer document, gpointer result, const GError *error)
{
    if (error)
        rl_document_fail(document, _("Could Not Save the Corrections"), error->message);
    else
        rl_document_tell(document, _("Corrections saved"));
}

static void on_destination_chosen(gpointer workspace, const char *const *paths)
{
    static const RlJob job = {save, on_saved, transfer_free, .must_finish = TRUE};
    RlDocument *document = rl_workspace_get_document(workspace);
    Transfer *transfer = transfer_new(workspace, paths[0]);
    g_object_get(rl_workspace_get_view(workspace), "corrections", &transfer->corrections, NULL);
    rl_background_run(&job, transfer, document, rl_background_lifetime(document));
}

void rl_corrections_ask_to_save(GtkWindow *window, RlWorkspace *workspace)
{
    g_autofree char *name = rl_export_suggest_name(
        rl_report_get_name(rl_workspace_get_report(workspace)), "corrections", "json");
    rl_file_chooser_ask(window, RL_CHOOSE_FILE_TO_WRITE, _("Save Corrections"), name,
                        on_destination_chosen, workspace);
}
