#pragma once

#include "review/rl-slide.h"

#include <json-glib/json-glib.h>

JsonObject *rl_slide_to_json(RlSlide *slide);
RlSlide *rl_slide_from_json(JsonNode *node, GError **error);
