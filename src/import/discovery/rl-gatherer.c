#include "import/discovery/rl-gatherer.h"

#include "import/discovery/rl-run-names.h"

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

RlGatherer rl_gatherer_start(RlFoundFunc found, gpointer data)
{
    return (RlGatherer){found, data, .identities = new_set(), .names = new_set(),
                        .paths = new_set()};
}

void rl_gatherer_clear(RlGatherer *self)
{
    g_hash_table_unref(self->identities);
    g_hash_table_unref(self->names);
    g_hash_table_unref(self->paths);
}

static gboolean claim_path(RlGatherer *self, const char *path)
{
    return g_hash_table_add(self->paths, g_canonicalize_filename(path, NULL));
}

static void add_alone(RlGatherer *self, RlSource *source)
{
    RlFind *find = g_new(RlFind, 1);
    *find = (RlFind){g_strdup(source->path), NULL, rl_source_array_new()};
    g_ptr_array_add(find->sources, source);
    if (!source->problem) {
        find->name = rl_report_name_claim(self->names, self->level, source->tree, source->path,
                                          source->place);
        claim_path(self, source->path);
        self->n_reports++;
    }
    self->found(find, self->data);
}

/* Makes one find of @runs, which have their names, and leaves the array empty. */
static void add_group(RlGatherer *self, GPtrArray *runs, const char *path, const char *place)
{
    if (runs->len == 0)
        return;
    const RlSource *first = runs->pdata[0];
    RlFind *find = g_new(RlFind, 1);
    *find = (RlFind){g_strdup(claim_path(self, path) ? path : first->path),
                     rl_report_name_claim(self->names, self->level, first->tree, path, place),
                     rl_source_array_new(), TRUE};
    g_ptr_array_extend_and_steal(find->sources, g_ptr_array_ref(runs));
    self->n_reports++;
    self->found(find, self->data);
}

static void add_set(RlGatherer *self, RlSource *set)
{
    g_autoptr(GPtrArray) runs = rl_source_array_new();
    while (set->runs->len > 0)
        rl_gatherer_add(self, g_ptr_array_steal_index(set->runs, 0), runs);
    add_group(self, runs, set->path, set->place);
    rl_source_free(set);
}

void rl_gatherer_add(RlGatherer *self, RlSource *source, GPtrArray *runs)
{
    if (source->runs) {
        add_set(self, source);
        return;
    }
    char *identity = rl_tree_dup_identity(source->tree, source->home ? source->home : source->path);
    self->n_met++;
    if (identity && !g_hash_table_add(self->identities, identity))
        rl_source_free(source);
    else if (runs && source->is_single_run)
        g_ptr_array_add(runs, source);
    else
        add_alone(self, source);
}

void rl_gatherer_add_runs(RlGatherer *self, GPtrArray *runs, const char *folder)
{
    if (runs->len == 1)
        add_alone(self, g_ptr_array_steal_index(runs, 0));
    if (runs->len == 0)
        return;
    g_autofree char *place = rl_runs_name(runs, folder);
    add_group(self, runs, folder ? folder : place, place);
}
