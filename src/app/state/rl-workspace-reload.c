#include "app/state/rl-edition.h"
#include "app/state/rl-refresh.h"
#include "app/state/rl-workspace-private.h"

#include <glib/gi18n.h>

static void start_refresh(RlWorkspace *self, RlCollection *fresh);

static gpointer refresh(gpointer input, GError **error)
{
    rl_refresh_run(input);
    return input;
}

static char *describe(const RlRefresh *done)
{
    if (done->n_kept > 0)
        return g_strdup_printf(ngettext("%u report keeps its earlier results",
                                        "%u reports keep their earlier results", done->n_kept),
                               done->n_kept);
    return g_strdup(done->has_news || done->trusts_shrunk ? _("Results reloaded") : "");
}

static void on_refreshed(gpointer owner, gpointer result, const GError *error)
{
    RlWorkspace *self = owner;
    RlRefresh *done = result;
    if (self->n_edits != self->n_edits_refreshed ||
        done->before->len != rl_collection_get_n_reports(self->collection)) {
        start_refresh(self, done->fresh);
        return;
    }
    g_clear_object(&self->reloading);
    for (guint i = 0; i < done->before->len; i++)
        rl_workspace_hand_over(self, done->before->pdata[i], done->after->pdata[i]);
    g_set_object(&self->collection, done->result);
    g_object_notify(owner, "collection");
    g_object_notify(owner, "report");
    g_autofree char *news = describe(done);
    g_signal_emit_by_name(self, "loaded", news);
}

static void start_refresh(RlWorkspace *self, RlCollection *fresh)
{
    static const RlJob job = {refresh, on_refreshed, (GDestroyNotify)rl_refresh_free};
    RlRefresh *input = rl_refresh_new(self->collection, self->build_names, fresh);
    input->trusts_shrunk = self->reload_cause == RL_RELOAD_ASKED;
    self->n_edits_refreshed = self->n_edits;
    rl_background_run(&job, input, self, self->reloading);
}

static void on_read(GObject *loader, GAsyncResult *result, gpointer self)
{
    if (rl_loader_load_finish(RL_LOADER(loader), result, NULL))
        start_refresh(self, rl_loader_get_collection(RL_LOADER(loader)));
}

void rl_workspace_reload(RlWorkspace *self, RlReloadCause cause)
{
    g_return_if_fail(RL_IS_WORKSPACE(self));
    if (!self->paths || self->loader)
        return;
    g_autoptr(RlLoader) loader =
        rl_loader_new(rl_workspace_get_paths(self), rl_edition_prepare_loaded);
    self->reload_cause = cause;
    rl_loader_load_async(loader, rl_background_restart(&self->reloading), on_read, self);
}

void rl_workspace_cancel_reload(RlWorkspace *self, RlReloadCause cause)
{
    if (self->reload_cause == cause)
        rl_background_cancel(&self->reloading);
}

const char *const *rl_workspace_get_paths(RlWorkspace *self)
{
    return (const char *const *)self->paths;
}
