#pragma once

#include "model/view/rl-corrections.h"

#include <json-glib/json-glib.h>

/* The form is described in docs/reference/matching.md. Reading sets @corrections to NULL for an
 * empty set. */

JsonNode *rl_corrections_to_json(const RlCorrections *self);
gboolean rl_corrections_from_json(JsonNode *node, RlCorrections **corrections, GError **error);

/** These block, and their errors name the file. */
gboolean rl_corrections_save(const RlCorrections *self, const char *path, GError **error);
gboolean rl_corrections_load(const char *path, RlCorrections **corrections, GError **error);
