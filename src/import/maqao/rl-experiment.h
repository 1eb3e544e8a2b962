#pragma once

#include "import/rl-reader.h"

/** How many runs in the MAQAO experiment @folder have a function table; 0 for any other folder. */
guint rl_experiment_count_runs(const char *folder);

/** Reads such a folder, a build for each run. A lone run is named after the input. */
RlReport *rl_experiment_read(const RlInput *input, GError **error);
