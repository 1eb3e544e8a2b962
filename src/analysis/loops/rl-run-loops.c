/* Where a run's loops come from. */

#include "analysis/loops/rl-run-loops.h"

gboolean rl_run_offers_loops(RlBuild *run)
{
    return rl_build_has_detail(run, &rl_loop_table_detail);
}

const RlLoopTable *rl_run_get_loops(RlReport *runs, guint run)
{
    return rl_build_get_detail(rl_report_get_build(runs, run), &rl_loop_table_detail);
}
