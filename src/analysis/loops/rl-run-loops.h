#pragma once

#include "analysis/loops/rl-loops.h"

/** Whether @run may have loops. Reads nothing. */
gboolean rl_run_offers_loops(RlBuild *run);

/** The loops of a run of rl_report_get_runs(), which last as long as it does; or NULL. */
const RlLoopTable *rl_run_get_loops(RlReport *runs, guint run);

/** What the compiler says of the heaviest part of @cell, or NULL. See model/code/rl-why.h. */
const RlRemark *rl_loop_cell_get_remark(const RlLoopCell *cell);

/** The same in the compiler's words, one message each. Never NULL. */
GStrv rl_loop_cell_dup_remarks(const RlLoopCell *cell);
