#pragma once

#include "review/rl-review.h"

#include <json-glib/json-glib.h>

/* Each rewrites a part of a version 1 review as version 2 has it. What is malformed stays, for the
 * reader to name. */

void rl_version_1_upgrade_report(JsonNode *node);

/** Once @report has been read from @node. */
void rl_version_1_upgrade_report_view(JsonNode *node, RlReport *report);

/** Once the reports of @review have been read. */
void rl_version_1_upgrade_slide(JsonNode *node, const RlReview *review);
