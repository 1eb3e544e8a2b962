#include "import/discovery/rl-gatherer.h"

#include "base/rl-limits.h"
#include "import/discovery/rl-run-names.h"
#include "model/rl-name-values.h"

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

/* Such as "2026-03", or NULL. */
static char *dup_month(const RlSource *run)
{
    g_autoptr(GString) name = g_string_new(run->name);
    RlWrittenDate date = rl_name_take_date(name);
    return date.leads_with_year ? g_strdup_printf("%04d-%02d", date.year, date.first) : NULL;
}

/* Nights pile up past what a report holds, and their history is drawn across reports anyway. */
static void add_months(RlGatherer *self, GPtrArray *runs, const char *path, const char *place)
{
    g_autoptr(GPtrArray) months = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < runs->len; i++)
        g_ptr_array_add(months, dup_month(runs->pdata[i]));
    for (guint first = 0; first < runs->len;) {
        g_autofree char *month = g_strdup(months->pdata[first]);
        first += !month;
        g_autoptr(GPtrArray) part = rl_source_array_new();
        for (guint i = runs->len; month && i-- > first;) {
            if (g_strcmp0(months->pdata[i], month) != 0)
                continue;
            g_ptr_array_insert(part, 0, g_ptr_array_steal_index(runs, i));
            g_ptr_array_remove_index(months, i);
        }
        g_autofree char *own_place = g_build_filename(place, month, NULL);
        add_group(self, part, path, own_place);
    }
}

void rl_gatherer_add_runs(RlGatherer *self, GPtrArray *runs, const char *folder)
{
    if (runs->len == 1)
        add_alone(self, g_ptr_array_steal_index(runs, 0));
    if (runs->len == 0)
        return;
    g_autofree char *place = rl_runs_name(runs, folder);
    if (runs->len > RL_MAX_BUILDS)
        add_months(self, runs, folder ? folder : place, place);
    add_group(self, runs, folder ? folder : place, place);
}
