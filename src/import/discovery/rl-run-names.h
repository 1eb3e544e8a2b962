#pragma once

#include "import/discovery/rl-find.h"

/* These take arrays of RlSource that are single runs. */

/** Makes @runs the repeats of one build, if each is in an entry of @folder named like "run2". */
void rl_runs_mark_repeats_in(GPtrArray *runs, const char *folder);

/** The same for runs given one by one. Runs of just one folder stay builds, to be compared. */
void rl_runs_mark_given_repeats(GPtrArray *runs);

guint rl_runs_count_builds(GPtrArray *runs);

/** Gives each run the name of its build, and returns the absolute path that holds them all. */
char *rl_runs_name(GPtrArray *runs, const char *folder);
