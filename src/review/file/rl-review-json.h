#pragma once

#include "review/rl-review.h"

#include <json-glib/json-glib.h>

/* The form is described in docs/reference/review-format.md. @folder is absolute, and holds the
 * file. */

JsonNode *rl_review_to_json(const RlReview *review, const char *folder);
RlReview *rl_review_from_json(JsonNode *root, const char *folder, GError **error);

/** Fails unless @root says that it is a review, of a version that this Runlens knows. */
gboolean rl_review_check_json(JsonNode *root, GError **error);
