#pragma once

#include "import/rl-tree.h"
#include "model/rl-build.h"

/**
 * Offers @run the loops that lie beside its function table in @tables. @metadata is the run's
 * subfolder of the experiment's @folder, or NULL.
 */
void rl_experiment_offer_loops(RlBuild *run, RlTree *tree, const char *folder, const char *tables,
                               const char *metadata);
