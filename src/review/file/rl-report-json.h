#pragma once

#include "model/rl-report.h"
#include "review/file/rl-review-members.h"

/** All of a report's data. */
JsonObject *rl_report_to_json(RlReport *report);

/** The object in @node may also have a "view", which is left to the caller. */
RlReport *rl_report_from_json(JsonNode *node, const RlMove *move, GError **error);
