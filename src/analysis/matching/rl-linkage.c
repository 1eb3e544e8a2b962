#include "analysis/matching/rl-linkage.h"

#define SEVERAL G_MAXUINT

typedef struct {
    const RlMatching *matching;
    const double *times;
    guint n_builds;
    /* At [module * n_builds + build]: whether the build has samples there. */
    guint8 *loads;
    /* From a name to the first entry of the one library function that has it, or SEVERAL. */
    GHashTable *in_libraries;
} Linker;

static gboolean is_sampled(const Linker *self, const RlEntry *entry, guint build)
{
    return !isnan(rl_entry_get_value(entry, self->times, self->n_builds, build));
}

static gboolean is_in_program(const Linker *self, const RlEntry *entry)
{
    return !*rl_matching_get_module(self->matching, entry->module)->id;
}

static void index_library_entry(Linker *self, guint index)
{
    const RlEntry *entry = rl_matching_get_entry(self->matching, index);
    for (guint build = 0; build < self->n_builds; build++)
        self->loads[(gsize)entry->module * self->n_builds + build] |=
            is_sampled(self, entry, build);
    if (entry->naming != RL_SYMBOL_NAMED)
        return;

    const char *name = rl_matching_get_function(self->matching, entry->function)->name;
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(self->in_libraries, name, NULL, &found)) {
        guint first = GPOINTER_TO_UINT(found);
        if (first == SEVERAL ||
            rl_matching_get_entry(self->matching, first)->module == entry->module)
            return;
        index = SEVERAL;
    }
    g_hash_table_insert(self->in_libraries, (char *)name, GUINT_TO_POINTER(index));
}

static const RlEntry *find_original(const Linker *self, const RlEntry *copy)
{
    const char *name = rl_matching_get_function(self->matching, copy->function)->name;
    gpointer found = NULL;
    if (!is_in_program(self, copy) ||
        !g_hash_table_lookup_extended(self->in_libraries, name, NULL, &found) ||
        GPOINTER_TO_UINT(found) == SEVERAL)
        return NULL;
    return rl_matching_get_entry(self->matching, GPOINTER_TO_UINT(found));
}

static gboolean could_be_copy(const Linker *self, const RlEntry *copy, const RlEntry *original)
{
    for (guint build = 0; build < self->n_builds; build++) {
        if (is_sampled(self, copy, build) &&
            self->loads[(gsize)original->module * self->n_builds + build])
            return FALSE;
    }
    return copy->category == original->category;
}

void rl_linkage_join_static_copies(RlMatching *matching)
{
    guint n_builds = rl_report_get_n_builds(matching->report);
    g_autofree guint8 *loads = g_malloc0_n(matching->modules->len, n_builds);
    g_autoptr(GHashTable) in_libraries = g_hash_table_new(g_str_hash, g_str_equal);
    Linker self = {matching, rl_report_get_values(matching->report, rl_metric_get(RL_METRIC_TIME)),
                   n_builds, loads, in_libraries};
    for (guint i = 0; i < matching->entries->len; i++) {
        if (!is_in_program(&self, rl_matching_get_entry(matching, i)))
            index_library_entry(&self, i);
    }
    if (g_hash_table_size(in_libraries) == 0)
        return;

    /* A function moves whole or not at all. */
    g_autofree guint8 *stays = g_malloc0(matching->functions->len);
    for (guint i = 0; i < matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(matching, i);
        const RlEntry *original = find_original(&self, entry);
        stays[entry->function] |= !original || !could_be_copy(&self, entry, original);
    }
    for (guint i = 0; i < matching->entries->len; i++) {
        RlEntry *entry = &g_array_index(matching->entries, RlEntry, i);
        const RlEntry *original = stays[entry->function] ? NULL : find_original(&self, entry);
        if (original)
            entry->function = original->function;
    }
}
