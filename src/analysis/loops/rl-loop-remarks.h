#pragma once

/* Which of a compiler's remarks is about a given loop. */

#include "model/code/rl-loop-table.h"
#include "model/code/rl-remarks.h"

/** Whether @remark can be about code in @function. Either may be unnamed. */
gboolean rl_remark_suits(const RlRemark *remark, const char *function);

/** The remarks on loops in @lines that suit @function, as `const RlRemark *`, in order. */
GPtrArray *rl_loop_remarks_list(const RlRemarks *remarks, RlLineSpan lines, const char *function);

/**
 * The best of @candidates for a loop whose own statement takes lines @first to @head. NULL if
 * there is none, or if they disagree and do not say which caller they mean.
 */
const RlRemark *rl_loop_remarks_choose(const GPtrArray *candidates, guint first, guint head);

/** The remark on a profiler's @loop, or NULL. */
const RlRemark *rl_loop_remarks_find(const RlRemarks *remarks, const RlBinaryLoop *loop);

/**
 * Adds @loop to @table with @remark, one of @remarks or NULL, and the claim that it makes. A miss
 * gains the compiler's words on the calls in the loop that were not inlined.
 */
void rl_loop_remarks_add_loop(RlLoopTable *table, RlBinaryLoop loop, const RlRemark *remark,
                              const RlRemarks *remarks);
