#include "import/discovery/rl-gatherer.h"

#include "import/discovery/rl-recognise.h"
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

GPtrArray *rl_gatherer_new_runs(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)rl_source_free);
}

static gboolean claim_path(RlGatherer *self, const char *path)
{
    return g_hash_table_add(self->paths, g_canonicalize_filename(path, NULL));
}

static void add_alone(RlGatherer *self, RlSource *source)
{
    RlFind *find = g_new(RlFind, 1);
    *find = (RlFind){g_strdup(source->path), NULL, rl_gatherer_new_runs()};
    g_ptr_array_add(find->sources, source);
    if (source->read) {
        find->name = rl_report_name_claim(self->names, self->level, source->path, source->place);
        claim_path(self, source->path);
        self->n_reports++;
    }
    self->found(find, self->data);
}

void rl_gatherer_add(RlGatherer *self, RlSource *source, GPtrArray *runs)
{
    char *identity = rl_source_dup_identity(source);
    self->n_met++;
    if (identity && !g_hash_table_add(self->identities, identity))
        rl_source_free(source);
    else if (runs && source->is_single_run)
        g_ptr_array_add(runs, source);
    else
        add_alone(self, source);
}

void rl_gatherer_add_group(RlGatherer *self, GPtrArray *runs, const char *path, const char *place)
{
    if (runs->len == 0)
        return;
    const RlSource *first = runs->pdata[0];
    RlFind *find = g_new(RlFind, 1);
    *find = (RlFind){g_strdup(claim_path(self, path) ? path : first->path),
                     rl_report_name_claim(self->names, self->level, path, place),
                     rl_gatherer_new_runs(), TRUE};
    g_ptr_array_extend_and_steal(find->sources, g_ptr_array_ref(runs));
    self->n_reports++;
    self->found(find, self->data);
}

void rl_gatherer_add_runs(RlGatherer *self, GPtrArray *runs, const char *folder)
{
    if (runs->len == 1)
        add_alone(self, g_ptr_array_steal_index(runs, 0));
    if (runs->len == 0)
        return;
    g_autofree char *place = rl_runs_name(runs, folder);
    rl_gatherer_add_group(self, runs, folder ? folder : place, place);
}
