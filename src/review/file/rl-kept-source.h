#pragma once

#include "base/rl-json.h"
#include "review/rl-review.h"

/**
 * The text and the times of the source lines that slides show, with an item for each report that
 * has such slides. It may read files.
 */
JsonArray *rl_kept_source_to_json(const RlReview *review);

/** An RlItemFunc that gives one such item to its report in the RlReview @review. */
gboolean rl_kept_source_read(JsonNode *node, guint index, gpointer review, GError **error);
