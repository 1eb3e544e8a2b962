#include "analysis/findings/rl-inlining.h"

#include "analysis/rows/rl-unmatched.h"
#include "model/code/rl-run-remarks.h"

const RlRow *rl_rows_find_function(const RlRows *overview, const char *name)
{
    const RlRow *alike = NULL;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        if (row->kind == RL_ROW_FUNCTION && g_str_equal(row->name, name))
            return row;
        if (!alike && row->kind == RL_ROW_FUNCTION && rl_remark_is_same_name(row->name, name))
            alike = row;
    }
    return alike;
}

const RlRemarks *rl_verdict_get_remarks(const RlVerdict *verdict, guint build)
{
    RlReport *report = verdict->matching->report;
    guint run = rl_report_get_first_run(report, verdict->builds[build]);
    return rl_report_get_remarks(rl_report_get_runs(report), run).remarks;
}

const RlRow *rl_inlining_find_host(const RlVerdict *verdict, const RlRows *overview,
                                   const RlRow *row, guint build, const RlRemark **call,
                                   gboolean *is_alone)
{
    const RlRemarks *remarks = rl_verdict_get_remarks(verdict, build);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const RlRow *host = NULL;
    double sum = 0;
    for (guint i = 0; i < rl_remarks_get_count(remarks); i++) {
        const RlRemark *each = rl_remarks_get(remarks, i);
        if (each->kind != RL_REMARK_CALL || each->outcome != RL_REMARK_DONE ||
            !rl_remark_is_same_name(each->callee, row->name) ||
            !g_hash_table_add(seen, (char *)each->function))
            continue;
        const RlRow *caller = rl_rows_find_function(overview, each->function);
        if (!caller || !(caller->times[build] > 0))
            continue;
        sum += caller->times[build];
        if (!host || caller->times[build] > host->times[build]) {
            host = caller;
            *call = each;
        }
    }
    *is_alone = host && host->times[build] >= 0.9 * sum;
    return host;
}

RlInlining rl_inlining_between(const RlVerdict *verdict, const RlRows *overview, guint one,
                               guint other)
{
    const RlRow *callee = NULL;
    double most = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double time = fmax(row->times[one], row->times[other]);
        if (time > most && row->naming == RL_SYMBOL_NAMED &&
            (rl_unmatched_is_missing(row, one, other) ||
             rl_unmatched_is_missing(row, other, one))) {
            callee = row;
            most = time;
        }
    }
    const RlRemark *call = NULL;
    gboolean is_alone = FALSE;
    const RlRow *host =
        callee ? rl_inlining_find_host(verdict, overview, callee,
                                       isnan(callee->times[one]) ? one : other, &call, &is_alone)
               : NULL;
    return is_alone && host->category == RL_CATEGORY_APPLICATION ? (RlInlining){callee, host}
                                                                 : (RlInlining){NULL};
}
