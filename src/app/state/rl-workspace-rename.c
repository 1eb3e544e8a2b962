#include "app/state/rl-edition.h"
#include "app/state/rl-workspace-private.h"

typedef struct {
    RlReport *report;
    GVariant *names;
} Renaming;

void rl_workspace_hand_over(RlWorkspace *self, RlReport *from, RlReport *to)
{
    gboolean is_shown = from == self->report;
    RlView *view =
        is_shown ? self->view : g_hash_table_lookup(self->left_views, rl_report_get_name(from));
    if (view)
        rl_edition_translate_view(from, to, view);
    g_signal_emit_by_name(self, "handed-over", from, to);
    if (!is_shown)
        return;
    g_autofree char *build = self->selected_build;
    self->selected_build = g_strdup(rl_edition_translate(from, to, build));
    g_set_object(&self->report, to);
    rl_workspace_queue_comparing(self);
}

static void renaming_free(gpointer data)
{
    g_autofree Renaming *renaming = data;
    g_clear_pointer(&renaming->names, g_variant_unref);
    g_object_unref(renaming->report);
}

static gpointer rename_builds(gpointer input, GError **error)
{
    Renaming *renaming = input;
    g_autoptr(RlReport) edition =
        rl_edition_new(rl_edition_get_original(renaming->report),
                       rl_report_get_name(renaming->report), renaming->names, error);
    if (edition)
        g_set_object(&renaming->report, edition);
    return renaming;
}

static void on_renamed(gpointer owner, gpointer result, const GError *error)
{
    RlWorkspace *self = owner;
    Renaming *renaming = result;
    const char *name = rl_report_get_name(renaming->report);
    RlReport *old = rl_collection_find_report(self->collection, name);
    self->n_renaming--;
    /* A later renaming, a reload or other results may have overtaken this one. */
    if (!old || rl_edition_get_original(old) != rl_edition_get_original(renaming->report) ||
        renaming->names != g_hash_table_lookup(self->build_names, name))
        return;
    self->n_edits++;
    rl_workspace_hand_over(self, old, renaming->report);
    rl_collection_replace_report(self->collection, old, renaming->report);
    g_object_notify(owner, "report");
}

void rl_workspace_set_build_names(RlWorkspace *self, GVariant *names)
{
    static const RlJob job = {rename_builds, on_renamed, renaming_free};
    const char *name = rl_report_get_name(self->report);
    if (names)
        g_hash_table_insert(self->build_names, g_strdup(name), g_variant_ref(names));
    else
        g_hash_table_remove(self->build_names, name);

    Renaming *renaming = g_new(Renaming, 1);
    *renaming = (Renaming){g_object_ref(self->report), names ? g_variant_ref(names) : NULL};
    self->n_edits++;
    self->n_renaming++;
    rl_background_run(&job, renaming, self, self->lifetime);
}

GVariant *rl_workspace_get_build_names(RlWorkspace *self)
{
    return self->report ? g_hash_table_lookup(self->build_names, rl_report_get_name(self->report))
                        : NULL;
}

void rl_workspace_rename_build(RlWorkspace *self, const char *build_name, const char *new_name)
{
    int build = rl_report_find_build(self->report, build_name);
    g_return_if_fail(build >= 0);

    RlBuild *own = rl_report_get_build(rl_edition_get_original(self->report), build);
    GVariant *old = rl_workspace_get_build_names(self);
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    g_variant_builder_add(&builder, "{ss}", rl_build_get_name(own), new_name);
    /* The first entry of a name is the one that counts. */
    for (gsize i = 0; old && i < g_variant_n_children(old); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(old, i);
        g_variant_builder_add_value(&builder, entry);
    }
    g_object_set(self, "build-names", g_variant_builder_end(&builder), NULL);
}

void rl_workspace_move_build(RlWorkspace *self, const char *build_name, guint position)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint n_builds = rl_report_get_n_builds(self->report);
    g_autofree const char **ordered = g_new0(const char *, n_builds);
    for (guint i = 0; i < n_builds; i++) {
        const char *name = rl_build_get_name(rl_report_get_build(self->report, i));
        ordered[rl_workspace_get_build_position(self, name)] = name;
    }
    for (guint i = 0; i < n_builds; i++) {
        if (g_strcmp0(ordered[i], build_name) != 0)
            g_ptr_array_add(names, (gpointer)ordered[i]);
    }
    g_ptr_array_insert(names, (int)MIN(position, names->len), (gpointer)build_name);
    g_ptr_array_add(names, NULL);
    g_object_set(self->view, "order", names->pdata, NULL);
}

guint rl_workspace_get_build_position(RlWorkspace *self, const char *build_name)
{
    int wanted = rl_report_find_build(self->report, build_name);
    g_autofree gboolean *placed = g_new0(gboolean, rl_report_get_n_builds(self->report));
    guint position = 0;
    for (char **name = rl_view_get_choices(self->view)->order; *name; name++) {
        int build = rl_report_find_build(self->report, *name);
        if (build < 0 || placed[build])
            continue;
        if (build == wanted)
            return position;
        placed[build] = TRUE;
        position++;
    }
    for (int build = 0; build < wanted; build++)
        position += !placed[build];
    return position;
}
