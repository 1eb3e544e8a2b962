#pragma once

#include "model/rl-build.h"
#include "review/file/rl-review-members.h"

JsonNode *rl_build_to_json(RlBuild *build);
RlBuild *rl_build_from_json(JsonNode *node, const RlMove *move, GError **error);
