#pragma once

#include "model/view/rl-view.h"

#include <json-glib/json-glib.h>

/** The properties that differ from a new view's, with "_" for "-" in their names. */
JsonNode *rl_view_to_json(RlView *view);

/** A NULL @node gives a new view. Errors name the member. */
RlView *rl_view_from_json(JsonNode *node, GError **error);
