#include "app/state/rl-workspace-private.h"

G_DEFINE_TYPE(RlWorkspace, rl_workspace, G_TYPE_OBJECT)

enum {
    PROP_COLLECTION = 1,
    PROP_REPORT,
    PROP_COMPARISON,
    PROP_LOADING,
    PROP_PROGRESS,
    PROP_BUILD_NAMES,
    N_PROPS
};

enum {
    OPENED,
    NOTHING_OPENED,
    SELECTION_CHANGED,
    LOADED,
    N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void notify(RlWorkspace *self, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

RlView *rl_workspace_dup_view_for(RlWorkspace *self, RlReport *report)
{
    RlView *view = rl_view_copy(self->view);
    if (report != self->report)
        rl_view_assign_report_choices(
            view, g_hash_table_lookup(self->left_views, rl_report_get_name(report)));
    return view;
}

void rl_workspace_show_report(RlWorkspace *self, RlReport *report)
{
    g_return_if_fail(RL_IS_WORKSPACE(self) && RL_IS_REPORT(report));
    self->is_landing = FALSE;
    g_object_set(self->view, "kind", self->report_kind, NULL);
    if (report == self->report)
        return;

    if (self->report)
        g_hash_table_insert(self->left_views, g_strdup(rl_report_get_name(self->report)),
                            rl_view_copy(self->view));
    g_autoptr(RlView) view = rl_workspace_dup_view_for(self, report);
    g_set_object(&self->report, report);
    rl_view_assign(self->view, view);
    rl_workspace_select(self, "", "");
    rl_workspace_queue_comparing(self);
    notify(self, PROP_REPORT);
}

static void on_view_changed(RlWorkspace *self)
{
    RlKind kind = rl_view_get_choices(self->view)->kind;
    if (kind != RL_KIND_CAMPAIGN)
        self->report_kind = kind;
    self->is_landing = FALSE;
    rl_workspace_queue_comparing(self);
}

void rl_workspace_select(RlWorkspace *self, const char *row_key, const char *build_name)
{
    g_return_if_fail(RL_IS_WORKSPACE(self));
    if (g_str_equal(row_key, self->selected_row) && g_str_equal(build_name, self->selected_build))
        return;

    g_autofree char *old_row = self->selected_row;
    g_autofree char *old_build = self->selected_build;
    self->selected_row = g_strdup(row_key);
    self->selected_build = g_strdup(build_name);
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

static void rl_workspace_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    RlWorkspace *self = RL_WORKSPACE(object);
    if (id == PROP_COLLECTION)
        g_value_set_object(value, self->collection);
    else if (id == PROP_REPORT)
        g_value_set_object(value, self->report);
    else if (id == PROP_COMPARISON)
        g_value_set_object(value, self->comparison);
    else if (id == PROP_BUILD_NAMES)
        g_value_set_variant(value, rl_workspace_get_build_names(self));
    else if (id == PROP_LOADING)
        g_value_set_boolean(value, rl_workspace_is_loading(self));
    else
        g_value_set_double(value, self->loader ? rl_loader_get_progress(self->loader) : 0);
}

static void rl_workspace_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec)
{
    rl_workspace_set_build_names(RL_WORKSPACE(object), g_value_get_variant(value));
}

static void rl_workspace_finalize(GObject *object)
{
    RlWorkspace *self = RL_WORKSPACE(object);
    rl_workspace_drop_loader(self);
    rl_background_cancel(&self->comparing);
    g_clear_handle_id(&self->compare_source, g_source_remove);
    g_clear_object(&self->subject);
    g_clear_object(&self->comparison);
    g_clear_object(&self->report);
    g_clear_object(&self->collection);
    g_object_unref(self->view);
    g_hash_table_unref(self->left_views);
    g_hash_table_unref(self->build_names);
    rl_background_cancel(&self->lifetime);
    g_strfreev(self->paths);
    g_strfreev(self->review_sources);
    g_free(self->selected_row);
    g_free(self->selected_build);
    G_OBJECT_CLASS(rl_workspace_parent_class)->finalize(object);
}

static void rl_workspace_class_init(RlWorkspaceClass *class)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = rl_workspace_get_property;
    object_class->set_property = rl_workspace_set_property;
    object_class->finalize = rl_workspace_finalize;

    properties[PROP_COLLECTION] =
        g_param_spec_object("collection", NULL, NULL, RL_TYPE_COLLECTION, flags);
    properties[PROP_REPORT] = g_param_spec_object("report", NULL, NULL, RL_TYPE_REPORT, flags);
    properties[PROP_COMPARISON] =
        g_param_spec_object("comparison", NULL, NULL, RL_TYPE_COMPARISON, flags);
    properties[PROP_LOADING] = g_param_spec_boolean("loading", NULL, NULL, FALSE, flags);
    properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0, flags);
    properties[PROP_BUILD_NAMES] = g_param_spec_variant(
        "build-names", NULL, NULL, G_VARIANT_TYPE("a{ss}"), NULL, flags | G_PARAM_WRITABLE);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    signals[LOADED] = g_signal_new("loaded", RL_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

    g_signal_new("handed-over", RL_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, RL_TYPE_REPORT, RL_TYPE_REPORT);
    signals[OPENED] = g_signal_new("opened", RL_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[NOTHING_OPENED] = g_signal_new("nothing-opened", RL_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 1, RL_TYPE_COLLECTION);
    signals[SELECTION_CHANGED] =
        g_signal_new("selection-changed", RL_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void rl_workspace_init(RlWorkspace *self)
{
    self->view = rl_view_new();
    self->lifetime = g_cancellable_new();
    self->build_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref);
    self->selected_row = g_strdup("");
    self->selected_build = g_strdup("");
    self->left_views = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_signal_connect_object(self->view, "notify", G_CALLBACK(on_view_changed), self,
                            G_CONNECT_SWAPPED);
}

RlWorkspace *rl_workspace_new(void)
{
    return g_object_new(RL_TYPE_WORKSPACE, NULL);
}

gboolean rl_workspace_is_loading(RlWorkspace *self)
{
    return self->loader != NULL;
}

RlView *rl_workspace_get_view(RlWorkspace *self)
{
    return self->view;
}

RlCollection *rl_workspace_get_collection(RlWorkspace *self)
{
    return self->collection;
}

RlReport *rl_workspace_get_report(RlWorkspace *self)
{
    return self->report;
}

RlComparison *rl_workspace_get_comparison(RlWorkspace *self)
{
    return self->comparison;
}

gpointer rl_workspace_get_subject(RlWorkspace *self)
{
    return self->subject;
}

const char *rl_workspace_get_selected_row(RlWorkspace *self)
{
    return self->selected_row;
}

const char *rl_workspace_get_selected_build(RlWorkspace *self)
{
    return self->selected_build;
}
