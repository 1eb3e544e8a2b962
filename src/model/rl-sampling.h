#pragma once

#include "model/rl-combine.h"

/**
 * Makes @runs, which are single runs, comparable: where some sampled only user code or only the
 * kernel, the others are replaced by that part of them, with a caveat. Returns the new reports, or
 * NULL when the runs have no part in common.
 */
GPtrArray *rl_runs_narrow_to_shared_sampling(RlRun *runs, guint n_runs, GError **error);
