#include "review/reload/rl-reread.h"

#include "base/rl-error.h"
#include "import/discovery/rl-discovery.h"
#include "import/remarks/rl-remark-search.h"
#include "model/code/rl-run-remarks.h"
#include "model/rl-combine.h"
#include "model/rl-report-builder.h"

#include <glib/gi18n.h>

typedef struct {
    const RlFind *find;
    guint index;
    /* Once it has been read for the report at hand. */
    RlReport *report;
} Origin;

struct _RlRereader {
    const char *const *sources;
    gboolean stays_within;
    gboolean has_walked;
    GCancellable *cancellable;
    GPtrArray *finds;
    /* From absolute path to Origin. */
    GHashTable *origins;
};

static void add_find(RlFind *find, gpointer data)
{
    RlRereader *self = data;
    g_ptr_array_add(self->finds, find);
    for (guint i = 0; i < find->sources->len; i++) {
        const RlSource *source = find->sources->pdata[i];
        g_autofree char *path = g_canonicalize_filename(source->path, NULL);
        if (g_hash_table_contains(self->origins, path))
            continue;
        Origin *origin = g_new(Origin, 1);
        *origin = (Origin){find, i};
        g_hash_table_insert(self->origins, g_steal_pointer(&path), origin);
    }
}

RlRereader *rl_rereader_new(const char *const *sources, gboolean stays_within,
                            GCancellable *cancellable)
{
    RlRereader *self = g_new(RlRereader, 1);
    *self = (RlRereader){sources,
                         stays_within,
                         FALSE,
                         cancellable,
                         g_ptr_array_new_with_free_func((GDestroyNotify)rl_find_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return self;
}

void rl_rereader_free(RlRereader *self)
{
    g_hash_table_unref(self->origins);
    g_ptr_array_unref(self->finds);
    g_free(self);
}

static void forget_report(gpointer path, gpointer origin, gpointer data)
{
    g_clear_object(&((Origin *)origin)->report);
}

static const Origin *read_origin(RlRereader *self, RlBuild *build, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(rl_build_get_origin(build), NULL);
    if (!self->has_walked)
        rl_discover(self->sources, self->cancellable, add_find, self);
    self->has_walked = TRUE;
    if (!g_hash_table_contains(self->origins, path))
        rl_discover((const char *[]){path, NULL}, self->cancellable, add_find, self);
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;
    Origin *origin = g_hash_table_lookup(self->origins, path);
    if (!origin) {
        rl_fail(error, RL_ERROR_INPUT, _("the run is no longer here"));
        rl_error_locate(error, path, 0);
        return NULL;
    }
    if (!origin->report) {
        g_autoptr(RlReport) report =
            rl_find_read(origin->find, origin->index, self->cancellable, error);
        origin->report = report ? g_object_ref(rl_report_get_runs(report)) : NULL;
    }
    return origin->report ? origin : NULL;
}

/* The index alone would put another build's numbers under this name once columns have moved. */
static int find_build(const Origin *origin, RlBuild *old)
{
    const RlSource *source = origin->find->sources->pdata[origin->index];
    const char *full_name = rl_build_get_full_name(old);
    guint index = rl_build_get_origin_index(old);
    if (index < rl_report_get_n_builds(origin->report) &&
        (source->is_single_run ||
         g_str_equal(rl_build_get_full_name(rl_report_get_build(origin->report, index)),
                     full_name)))
        return (int)index;
    int found = rl_report_find_build(origin->report, full_name);
    return found >= 0 ? found
                      : rl_report_find_build(origin->report, rl_build_get_untrimmed_name(old));
}

static gboolean is_within_sources(RlRereader *self, RlBuild *run)
{
    /* A pasted table has a name in place of a path. */
    if (!g_path_is_absolute(rl_build_get_origin(run)))
        return FALSE;
    g_autofree char *origin = g_canonicalize_filename(rl_build_get_origin(run), NULL);
    for (const char *const *source = self->sources; *source; source++) {
        gsize length = strlen(*source);
        if (g_str_has_prefix(origin, *source) && (origin[length] == '/' || !origin[length]))
            return TRUE;
    }
    return FALSE;
}

static gboolean find_run(RlRereader *self, RlReport *old, guint index, RlRun *runs, GError **error)
{
    RlBuild *build = rl_report_get_build(old, index);
    gboolean is_repeat =
        index > 0 &&
        g_str_equal(rl_build_get_id(build), rl_build_get_id(rl_report_get_build(old, index - 1)));
    /* A repeat goes by the name of its build's first run. */
    runs[index] =
        (RlRun){old, index, is_repeat ? runs[index - 1].name : rl_build_get_untrimmed_name(build),
                .stands_apart = !is_repeat};
    if (self->stays_within && !is_within_sources(self, build))
        return TRUE;

    const Origin *origin = read_origin(self, build, error);
    if (!origin)
        return FALSE;
    int found = find_build(origin, build);
    for (guint i = 0; i < index; i++) {
        if (runs[i].report == origin->report && (int)runs[i].build == found)
            found = -1;
    }
    runs[index].report = origin->report;
    runs[index].build = found;
    if (found >= 0)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("the build “%s” is no longer here"), rl_build_get_name(build));
    return rl_error_locate(error, rl_build_get_origin(build), 0);
}

static void keep_identity(RlBuild *fresh, RlBuild *old)
{
    rl_build_trim_name(fresh, rl_build_get_name(old));
    rl_build_set_id(fresh, rl_build_get_id(old));
    if (rl_build_get_remark_paths(old) && !rl_build_get_remark_paths(fresh))
        rl_remarks_offer_paths(fresh, rl_build_get_remark_paths(old));
    if (g_strcmp0(rl_build_get_fact(fresh, RL_FACT_COMPILER),
                  rl_build_get_fact(old, RL_FACT_COMPILER)) == 0)
        rl_build_copy_compiler(fresh, old);
}

RlReport *rl_rereader_read(RlRereader *self, RlReport *report, GError **error)
{
    guint n_runs = rl_report_get_n_builds(rl_report_get_runs(report));
    g_autofree RlRun *runs = g_new0(RlRun, n_runs);
    guint n_found = 0;
    while (n_found < n_runs && find_run(self, rl_report_get_runs(report), n_found, runs, error))
        n_found++;
    g_autoptr(RlReport) fresh =
        n_found < n_runs ? NULL
                         : rl_report_combine(rl_report_get_name(report), rl_report_get_path(report),
                                             runs, n_runs, error);
    g_hash_table_foreach(self->origins, forget_report, NULL);
    if (!fresh)
        return NULL;
    g_autoptr(RlReportBuilder) builder = rl_report_builder_amend(fresh);
    for (guint i = 0; i < n_runs; i++)
        keep_identity(rl_report_get_build(rl_report_builder_peek(builder), i),
                      rl_report_get_build(rl_report_get_runs(report), i));
    return rl_report_builder_finish(builder, error);
}
