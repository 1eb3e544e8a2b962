#pragma once

#include "import/rl-tree.h"

gboolean rl_callgrind_is_profile(const char *head);

/**
 * The first @most files of the run that @path belongs to, in order: those of a process's threads
 * and dumps, and those of the ranks of an MPI job.
 */
GPtrArray *rl_callgrind_list_run(RlTree *tree, const char *path, guint most);
