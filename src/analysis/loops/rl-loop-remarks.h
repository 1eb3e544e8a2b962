#pragma once

/* Which of a compiler's remarks is about a given loop. */

#include "model/rl-loop-table.h"
#include "model/rl-remarks.h"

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

/** Gives @loop the @remark, which may be NULL, and the claim that it makes. */
void rl_binary_loop_set_remark(RlBinaryLoop *loop, const RlRemark *remark);
