#include "import/perf/rl-perf-copies.h"

#include "base/rl-format.h"
#include "symbols/rl-symbol.h"

#include <glib/gi18n.h>

#define N_COMPARED 3
/* Percentages of several rows, each of them rounded. */
#define SHARE_TOLERANCE 0.025

/* What every printed form of a recording has in common. */
typedef struct {
    double total;
    /* NAN in the forms that have no header. */
    double duration;
    /* The run, until its shares are needed: they take far longer than all else here. */
    RlReport *unread;
    /* The largest functions' coverage, in falling order. */
    double shares[N_COMPARED];
} Outline;

static void keep_largest(gpointer function, gpointer value, gpointer data)
{
    double share = *(double *)value;
    double *shares = data;
    for (guint i = 0; i < N_COMPARED; i++) {
        double smaller = MIN(share, shares[i]);
        shares[i] = MAX(share, shares[i]);
        share = smaller;
    }
}

/* Forms spell and split symbols differently, so it is made from source functions. */
static void find_shares(Outline *outline)
{
    RlReport *report = g_steal_pointer(&outline->unread);
    if (!report)
        return;
    const double *coverages = rl_report_get_values(report, rl_metric_get(RL_METRIC_COVERAGE));
    const RlSymbol *symbols = rl_report_get_symbols(report);
    g_autoptr(GHashTable) shares = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) function = g_string_new(NULL);
    for (guint i = 0; i < rl_report_get_n_symbols(report); i++) {
        if (rl_symbol_reduce(symbols[i].name, symbols[i].module, function) != RL_SYMBOL_NAMED)
            g_string_assign(function, symbols[i].name);
        double *share = g_hash_table_lookup(shares, function->str);
        if (!share) {
            share = g_new0(double, 1);
            g_hash_table_insert(shares, g_strdup(function->str), share);
        }
        *share += coverages[i];
    }
    g_hash_table_foreach(shares, keep_largest, outline->shares);
}

static gboolean are_alike(Outline *a, Outline *b)
{
    gboolean alike =
        fabs(a->total - b->total) <= 1e-5 * a->total && !islessgreater(a->duration, b->duration);
    if (!alike)
        return FALSE;
    find_shares(a);
    find_shares(b);
    for (guint i = 0; i < N_COMPARED; i++)
        alike &= fabs(a->shares[i] - b->shares[i]) <= SHARE_TOLERANCE;
    return alike;
}

static gboolean has_copy(GArray *outlines, guint index)
{
    Outline *all = (Outline *)outlines->data;
    for (guint i = 0; i < outlines->len; i++) {
        if (i != index && are_alike(&all[i], &all[index]))
            return TRUE;
    }
    return FALSE;
}

void rl_perf_note_copies(RlReportBuilder *builder, const RlRun *runs, guint n_runs)
{
    g_autoptr(GArray) outlines = g_array_new(FALSE, FALSE, sizeof(Outline));
    for (guint i = 0; i < n_runs; i++) {
        gboolean is_perf = g_str_equal(rl_report_get_format(runs[i].report), "perf");
        RlBuild *build = rl_report_get_build(runs[i].report, 0);
        Outline outline = {is_perf ? rl_build_get_profiled_time(build) : NAN,
                           rl_build_get_wall_time(build), runs[i].report};
        g_array_append_val(outlines, outline);
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < n_runs; i++) {
        if (has_copy(outlines, i))
            g_ptr_array_add(files, g_filename_display_basename(rl_report_get_path(runs[i].report)));
    }
    if (files->len == 0)
        return;
    g_ptr_array_add(files, NULL);
    rl_report_builder_note_caveat(builder,
                                  &(RlCaveat){RL_CAVEAT_COPIES, (const char *const *)files->pdata});
}
