#pragma once

#include "import/rl-reader.h"

/** How many runs in the MAQAO experiment @folder have a function table; 0 for any other folder. */
guint rl_experiment_count_runs(const char *folder);

/** Whether its runs are the repeats of one build, as `maqao oneview -S1` makes them. */
gboolean rl_experiment_is_stability(const char *folder);

/** Reads such a folder, a build for each run that is no repeat. A lone build is named after the
 * input. */
RlReport *rl_experiment_read(const RlInput *input, GError **error);
