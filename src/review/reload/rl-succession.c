#include "review/reload/rl-succession.h"

#include "import/remarks/rl-remark-search.h"
#include "model/code/rl-run-remarks.h"
#include "model/rl-build-names.h"
#include "model/rl-report-builder.h"

/* A run that is repeated meets a few functions more or fewer, but not this many. */
#define SHRUNK_SHARE 0.9

/* Not by a run's place in its file, which changes when columns move. */
static char *dup_source_key(RlBuild *build)
{
    g_autofree char *origin = g_canonicalize_filename(rl_build_get_origin(build), NULL);
    return g_strconcat(origin, "\n", rl_build_get_full_name(build), NULL);
}

static char *dup_name_key(RlBuild *build)
{
    return g_strdup(rl_build_get_untrimmed_name(build));
}

/* Gives each build that has no id in @ids that of an old one with its key, which no other has got.
 */
static void inherit(const char **ids, RlReport *fresh, RlReport *old, char *(*dup_key)(RlBuild *),
                    GHashTable *given)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < rl_report_get_n_builds(old); i++)
        g_ptr_array_add(keys, dup_key(rl_report_get_build(old, i)));
    for (guint build = 0; build < rl_report_get_n_builds(fresh); build++) {
        g_autofree char *key = dup_key(rl_report_get_build(fresh, build));
        for (guint i = 0; !ids[build] && i < keys->len; i++) {
            const char *id = rl_build_get_id(rl_report_get_build(old, i));
            if (g_str_equal(key, keys->pdata[i]) && g_hash_table_add(given, g_strdup(id)))
                ids[build] = id;
        }
    }
}

static const char *const *get_remark_paths(RlReport *report, const char *id)
{
    return rl_build_get_remark_paths(
        rl_report_get_build(report, rl_report_find_build_by_id(report, id)));
}

RlReport *rl_succession_adopt(RlReport *fresh, RlReport *old, const char *name)
{
    guint n_builds = rl_report_get_n_builds(fresh);
    g_autofree const char **ids = g_new0(const char *, n_builds);
    g_autoptr(GHashTable) given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    inherit(ids, fresh, old, dup_source_key, given);
    inherit(ids, fresh, old, dup_name_key, given);

    g_autoptr(RlReportBuilder) builder = rl_report_builder_amend(fresh);
    RlReport *runs = rl_report_builder_peek(builder);
    gboolean differs = !g_str_equal(name, rl_report_get_name(fresh));
    rl_report_builder_set_name(builder, name);
    for (guint i = 0; i < n_builds; i++) {
        RlBuild *build = rl_report_get_build(fresh, i);
        const char *id = ids[i] ? ids[i] : rl_build_name_claim(rl_build_get_id(build), given);
        differs |= !g_str_equal(id, rl_build_get_id(build));
        const char *const *remarks = ids[i] ? get_remark_paths(old, id) : NULL;
        differs |= remarks != NULL;
        for (guint k = 0; k < rl_build_get_n_runs(build); k++) {
            RlBuild *run = rl_report_get_build(runs, rl_report_get_first_run(fresh, i) + k);
            rl_build_set_id(run, id);
            if (remarks)
                rl_remarks_offer_paths(run, remarks);
        }
    }
    /* @fresh has its matching already. */
    return differs ? rl_report_builder_finish(builder, NULL) : g_object_ref(fresh);
}

static gboolean starts_with_symbols_of(RlReport *whole, RlReport *part)
{
    for (guint i = 0; i < rl_report_get_n_symbols(part); i++) {
        if (!g_str_equal(rl_report_get_symbols(whole)[i].name, rl_report_get_symbols(part)[i].name))
            return FALSE;
    }
    return TRUE;
}

gboolean rl_succession_has_shrunk(RlReport *fresh, RlReport *old)
{
    guint had = rl_report_get_n_symbols(old);
    guint has = rl_report_get_n_symbols(fresh);
    return rl_report_get_n_builds(fresh) < rl_report_get_n_builds(old) ||
           has < had * SHRUNK_SHARE || (has < had && starts_with_symbols_of(old, fresh));
}

gboolean rl_succession_has_same_results(RlReport *fresh, RlReport *old)
{
    RlReport *a = rl_report_get_runs(fresh);
    RlReport *b = rl_report_get_runs(old);
    guint n_runs = rl_report_get_n_builds(a);
    gsize size = sizeof(double) * n_runs * rl_report_get_n_symbols(a);
    if (n_runs != rl_report_get_n_builds(b) ||
        rl_report_get_n_symbols(a) != rl_report_get_n_symbols(b) ||
        rl_report_get_n_metrics(a) != rl_report_get_n_metrics(b) || !starts_with_symbols_of(a, b))
        return FALSE;
    for (guint i = 0; i < rl_report_get_n_metrics(a); i++) {
        if (memcmp((const void *)rl_report_get_values(a, rl_report_get_metric(a, i)),
                   (const void *)rl_report_get_values(b, rl_report_get_metric(b, i)), size) != 0)
            return FALSE;
    }
    return TRUE;
}
