#include "app/state/rl-refresh.h"

#include "analysis/matching/rl-matching.h"
#include "app/state/rl-edition.h"
#include "model/rl-combine.h"

#include <glib/gi18n.h>

/* A run that is repeated meets a few functions more or fewer, but not this many. */
#define SHRUNK_SHARE 0.9

RlRefresh *rl_refresh_new(RlCollection *open, GHashTable *build_names, RlCollection *fresh)
{
    RlRefresh *self = g_new0(RlRefresh, 1);
    self->before = g_ptr_array_new_with_free_func(g_object_unref);
    self->after = g_ptr_array_new_with_free_func(g_object_unref);
    self->build_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_variant_unref);
    self->fresh = g_object_ref(fresh);
    self->result = rl_collection_new();
    for (guint i = 0; i < rl_collection_get_n_reports(open); i++) {
        RlReport *report = rl_collection_get_report(open, i);
        GVariant *names = g_hash_table_lookup(build_names, rl_report_get_name(report));
        g_ptr_array_add(self->before, g_object_ref(report));
        if (names)
            g_hash_table_insert(self->build_names, (gpointer)rl_report_get_name(report),
                                g_variant_ref(names));
    }
    return self;
}

void rl_refresh_free(RlRefresh *self)
{
    g_hash_table_unref(self->build_names);
    g_ptr_array_unref(self->before);
    g_ptr_array_unref(self->after);
    g_object_unref(self->fresh);
    g_object_unref(self->result);
    g_free(self);
}

static gboolean starts_with_symbols_of(RlReport *whole, RlReport *part)
{
    for (guint i = 0; i < rl_report_get_n_symbols(part); i++) {
        if (!g_str_equal(rl_report_get_symbols(whole)[i].name, rl_report_get_symbols(part)[i].name))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_shrunk(RlReport *old, RlReport *fresh)
{
    guint had = rl_report_get_n_symbols(old);
    guint has = rl_report_get_n_symbols(fresh);
    return rl_report_get_n_builds(fresh) < rl_report_get_n_builds(old) ||
           has < had * SHRUNK_SHARE || (has < had && starts_with_symbols_of(old, fresh));
}

static gboolean have_same_results(RlReport *a, RlReport *b)
{
    guint n_builds = rl_report_get_n_builds(a);
    gsize size = sizeof(double) * n_builds * rl_report_get_n_symbols(a);
    if (n_builds != rl_report_get_n_builds(b) ||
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

static void keep(RlRefresh *self, RlReport *old, const char *cause)
{
    g_autofree char *message = g_strconcat(rl_report_get_path(old), ": ", cause, NULL);
    rl_collection_add_problem(self->result, rl_report_get_path(old), message);
    self->n_kept++;
}

/* Takes the new reading of @old out of @unclaimed; NULL if there is none to trust. */
static RlReport *claim(RlRefresh *self, GPtrArray *unclaimed, RlReport *old)
{
    for (guint i = 0; i < unclaimed->len; i++) {
        if (!g_str_equal(rl_report_get_path(unclaimed->pdata[i]), rl_report_get_path(old)))
            continue;
        RlReport *fresh = g_ptr_array_remove_index(unclaimed, i);
        if (self->trusts_shrunk || !has_shrunk(old, fresh))
            return g_object_ref(fresh);
        keep(self, old,
             _("it has shrunk and may be half-written, so the earlier results are shown; choose "
               "Reload to read it as it is"));
        return NULL;
    }
    keep(self, old, _("it is gone or cannot be read now, so the earlier results are shown"));
    return NULL;
}

static gboolean is_same_run(RlBuild *a, RlBuild *b)
{
    return g_strcmp0(rl_build_get_origin(a), rl_build_get_origin(b)) == 0 &&
           rl_build_get_origin_index(a) == rl_build_get_origin_index(b) &&
           g_str_equal(rl_build_get_full_name(a), rl_build_get_full_name(b));
}

static RlRun find_latest(RlRefresh *self, RlReport *combined, guint build)
{
    RlBuild *wanted = rl_report_get_build(combined, build);
    for (guint i = 0; i < self->after->len; i++) {
        RlReport *report = rl_report_get_runs(self->after->pdata[i]);
        for (guint k = 0;
             rl_edition_is_loaded(self->after->pdata[i]) && k < rl_report_get_n_builds(report);
             k++) {
            if (is_same_run(wanted, rl_report_get_build(report, k)))
                return (RlRun){report, k, rl_build_get_name(wanted)};
        }
    }
    return (RlRun){combined, build, rl_build_get_name(wanted)};
}

static RlReport *recombine(RlRefresh *self, RlReport *old)
{
    guint n_runs = rl_report_get_n_builds(rl_report_get_runs(old));
    g_autofree RlRun *runs = g_new0(RlRun, n_runs);
    for (guint i = 0; i < n_runs; i++)
        runs[i] = find_latest(self, rl_report_get_runs(old), i);
    RlReport *report =
        rl_report_combine(rl_report_get_name(old), rl_report_get_path(old), runs, n_runs, NULL);
    for (guint i = 0; report && i < rl_report_get_n_builds(old); i++)
        rl_build_copy_compiler(rl_report_get_build(report, i), rl_report_get_build(old, i));
    if (report)
        rl_matching_get(report);
    return report;
}

static RlReport *succeed(RlRefresh *self, GPtrArray *unclaimed, RlReport *old)
{
    const char *name = rl_report_get_name(old);
    RlReport *original = rl_edition_get_original(old);
    gboolean is_loaded = rl_edition_is_loaded(old);
    g_autoptr(RlReport) fresh =
        is_loaded ? claim(self, unclaimed, original) : recombine(self, original);
    self->has_news |= is_loaded && fresh &&
                      !have_same_results(rl_report_get_runs(original), rl_report_get_runs(fresh));
    RlReport *edition = rl_edition_new(fresh ? fresh : original, name,
                                       g_hash_table_lookup(self->build_names, name), NULL);
    return edition ? edition : g_object_ref(old);
}

void rl_refresh_run(RlRefresh *self)
{
    g_autoptr(GPtrArray) unclaimed = g_ptr_array_new();
    for (guint i = 0; i < rl_collection_get_n_reports(self->fresh); i++)
        g_ptr_array_add(unclaimed, rl_collection_get_report(self->fresh, i));
    for (guint i = 0; i < self->before->len; i++) {
        g_ptr_array_add(self->after, succeed(self, unclaimed, self->before->pdata[i]));
        rl_collection_add_report(self->result, self->after->pdata[i]);
    }
    for (guint i = 0; i < unclaimed->len; i++)
        rl_collection_add_report(self->result, unclaimed->pdata[i]);
    self->has_news |= unclaimed->len > 0;
    for (guint i = 0; i < rl_collection_get_n_problems(self->fresh); i++) {
        const RlProblem *problem = rl_collection_get_problem(self->fresh, i);
        rl_collection_add_problem(self->result, problem->path, problem->message);
    }
}
