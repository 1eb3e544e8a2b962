#pragma once

#include "analysis/rows/rl-rows.h"

/**
 * Whether two builds share almost no code, as when one was cut short or is another program. Code
 * that may have gone into `main`, a shared function or a pool of nameless code counts as shared.
 */
gboolean rl_builds_are_unlike(const RlRows *overview, guint one, guint other);
