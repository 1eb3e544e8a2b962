/* Where a run's loops come from: its profiler or its time by line, and its compiler's remarks. */

#include "analysis/loops/rl-run-loops.h"

#include "analysis/loops/rl-line-loops.h"
#include "analysis/loops/rl-loop-remarks.h"
#include "model/code/rl-run-remarks.h"

gboolean rl_run_offers_loops(RlBuild *run)
{
    return rl_build_has_detail(run, &rl_loop_table_detail) || rl_build_get_line_times(run);
}

static void add_with_remarks(RlLoopTable *table, const RlLoopTable *read, const RlRemarks *remarks)
{
    for (guint i = 0; i < rl_loop_table_get_length(read); i++) {
        const RlBinaryLoop *loop = rl_loop_table_get(read, i);
        rl_loop_remarks_add_loop(table, *loop, rl_loop_remarks_find(remarks, loop), remarks);
    }
    if (rl_loop_table_get_problem(read))
        rl_loop_table_set_problem(table, rl_loop_table_get_problem(read));
}

const RlLoopTable *rl_run_get_loops(RlReport *runs, guint run)
{
    RlBuild *build = rl_report_get_build(runs, run);
    const RlLoopTable *read = rl_build_get_detail(build, &rl_loop_table_detail);
    const RlLineTimes *times = rl_build_get_line_times(build);
    GQuark key = g_quark_from_static_string("rl-run-loops");
    const RlLoopTable *known = g_object_get_qdata(G_OBJECT(build), key);
    if (known || (!read && !times))
        return known;
    RlRunRemarks found = rl_report_get_remarks(runs, run);
    gboolean has_remarks = rl_remarks_get_count(found.remarks) > 0;
    if (read && !has_remarks && !found.problem)
        return read;

    RlLoopTable *table = rl_loop_table_new();
    if (read)
        add_with_remarks(table, read, found.remarks);
    else
        rl_line_loops_add(table, times, found.remarks);
    if (found.problem)
        rl_loop_table_set_problem(table, found.problem);
    if (!has_remarks && !found.problem && rl_loop_table_get_length(table) == 0) {
        rl_loop_table_free(table);
        return NULL;
    }
    if (!g_object_replace_qdata(G_OBJECT(build), key, NULL, table,
                                (GDestroyNotify)rl_loop_table_free, NULL))
        rl_loop_table_free(table);
    return g_object_get_qdata(G_OBJECT(build), key);
}

const RlRemark *rl_loop_cell_get_remark(const RlLoopCell *cell)
{
    for (guint i = 0; i < cell->n_parts; i++) {
        const RlBinaryLoop *loop = cell->parts[i].binary;
        if (loop->remark &&
            (loop->claim == cell->figures.vectorised || loop->claim == RL_VECTORISED_UNKNOWN))
            return loop->remark;
    }
    return NULL;
}

GStrv rl_loop_cell_dup_remarks(const RlLoopCell *cell)
{
    const RlRemark *remark = rl_loop_cell_get_remark(cell);
    return g_strsplit(remark ? remark->words : "", "\n", -1);
}
