#pragma once

#include "model/rl-build.h"
#include "review/file/rl-review-members.h"

/* A repeat is one more run of a build that is listed earlier. */
JsonNode *rl_build_to_json(RlBuild *build, gboolean is_repeat);
RlBuild *rl_build_from_json(JsonNode *node, const RlMove *move, gboolean *is_repeat,
                            GError **error);
