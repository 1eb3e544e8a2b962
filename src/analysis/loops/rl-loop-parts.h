#pragma once

#include "analysis/loops/rl-loops.h"

/**
 * Appends to @parts the RlLoopParts of @build, each with its symbol and its share
 * of that symbol's time and `elapsed`. Returns whether any of the build's runs has a loop table.
 */
gboolean rl_loop_parts_gather(RlReport *report, guint build, GArray *parts);
