#pragma once

#include "model/rl-combine.h"

/* One recording is often on disk several times, and must not pass for several runs. */

/**
 * Frees and removes each RlSource of one folder's @files that another stands for: of gcc.txt,
 * gcc.data and gcc.folded the first that there is, and never perf's backup gcc.data.old.
 */
void rl_perf_drop_copies(GPtrArray *files);

/** A sentence that names the @runs which look like one recording, or NULL. */
char *rl_perf_describe_copies(const RlRun *runs, guint n_runs);
