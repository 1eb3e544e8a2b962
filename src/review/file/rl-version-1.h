#pragma once

#include <json-glib/json-glib.h>

/** Rewrites a review of version 1 as version 2. What is malformed stays, for the reader to name. */
void rl_version_1_upgrade(JsonObject *root);
