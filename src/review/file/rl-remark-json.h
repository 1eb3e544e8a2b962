#pragma once

#include "model/code/rl-remarks.h"
#include "model/rl-report.h"
#include "review/file/rl-review-members.h"

JsonNode *rl_remark_to_json(const RlRemark *remark);

/** The texts of @remark belong to @node. */
gboolean rl_remark_from_json(JsonNode *node, RlRemark *remark, GError **error);

/**
 * Adds to the @object of a run the paths that the user gave for its remarks, and what they say of
 * inlining the functions of @report. Remarks on loops are saved with the loops.
 */
void rl_run_remarks_write(JsonObject *object, RlReport *report, guint run);
gboolean rl_run_remarks_read(RlBuild *run, JsonObject *object, const RlMove *move, GError **error);
