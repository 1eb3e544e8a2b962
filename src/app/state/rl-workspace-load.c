#include "app/state/rl-edition.h"
#include "app/state/rl-workspace-private.h"

void rl_workspace_adopt(RlWorkspace *self, RlCollection *collection)
{
    g_clear_pointer(&self->review_sources, g_strfreev);
    g_strfreev(self->paths);
    self->paths = g_steal_pointer(&self->loading_paths);
    g_hash_table_remove_all(self->build_names);
    g_set_object(&self->collection, collection);
    self->report_kind = RL_KIND_SUMMARY;
    rl_workspace_show_report(self, rl_collection_get_report(collection, 0));
    g_hash_table_remove_all(self->left_views);
    rl_view_assign_report_choices(self->view, NULL);
    g_object_notify(G_OBJECT(self), "collection");
    g_signal_emit_by_name(self, "opened");
    self->is_landing = TRUE;
}

/* What was open stays until the new paths give their first report. */
static void on_progress(RlWorkspace *self)
{
    RlCollection *collection = rl_loader_get_collection(self->loader);
    guint n_reports = rl_collection_get_n_reports(collection);
    if (n_reports > 0 && collection != self->collection)
        rl_workspace_adopt(self, collection);
    if (n_reports > 1 && self->is_landing)
        g_object_set(self->view, "kind", RL_KIND_CAMPAIGN, NULL);
    if (rl_view_get_choices(self->view)->kind == RL_KIND_CAMPAIGN)
        rl_workspace_queue_comparing_soon(self);
    g_object_notify(G_OBJECT(self), "progress");
}

void rl_workspace_drop_loader(RlWorkspace *self)
{
    rl_background_cancel(&self->loading);
    if (self->loader)
        g_signal_handlers_disconnect_by_data(self->loader, self);
    g_clear_object(&self->loader);
    g_clear_pointer(&self->loading_paths, g_strfreev);
    rl_background_cancel(&self->reloading);
}

void rl_workspace_cancel(RlWorkspace *self)
{
    g_return_if_fail(RL_IS_WORKSPACE(self));
    rl_workspace_drop_loader(self);
    g_object_notify(G_OBJECT(self), "loading");
}

static void on_loaded(GObject *loader, GAsyncResult *result, gpointer user_data)
{
    if (!rl_loader_load_finish(RL_LOADER(loader), result, NULL))
        return;
    RlWorkspace *self = user_data;
    RlCollection *collection = rl_loader_get_collection(RL_LOADER(loader));
    rl_workspace_cancel(self);
    if (collection != self->collection) {
        g_signal_emit_by_name(self, "nothing-opened", collection);
        return;
    }
    if (rl_view_get_choices(self->view)->kind == RL_KIND_CAMPAIGN)
        rl_workspace_queue_comparing(self);
    g_signal_emit_by_name(self, "loaded", "");
}

void rl_workspace_open(RlWorkspace *self, const char *const *paths)
{
    g_return_if_fail(RL_IS_WORKSPACE(self) && paths != NULL);

    rl_workspace_drop_loader(self);
    self->loading_paths = g_strdupv((GStrv)paths);
    self->loader = rl_loader_new(paths, rl_edition_prepare_loaded);
    g_signal_connect_swapped(self->loader, "notify::progress", G_CALLBACK(on_progress), self);
    rl_loader_load_async(self->loader, rl_background_restart(&self->loading), on_loaded, self);
    g_object_notify(G_OBJECT(self), "progress");
    g_object_notify(G_OBJECT(self), "loading");
}
