#pragma once

#include "model/rl-report.h"

#include <json-glib/json-glib.h>

/** Gives the @object of the run at @index of @report's runs its loops, if it has any. Reads files.
 */
void rl_loops_to_json(JsonObject *object, RlReport *report, guint index);

/** Gives @run the loops in @node, which may be NULL. */
gboolean rl_loops_from_json(RlBuild *run, JsonNode *node, GError **error);
