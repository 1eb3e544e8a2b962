#pragma once

#include "import/rl-tree.h"
#include "model/rl-report-builder.h"

#define RL_FUNCTION_TABLE "lprof_functions.csv"

/** Fills the one build of @builder from the function table in the folder @tables. */
gboolean rl_experiment_read_functions(RlReportBuilder *builder, RlTree *tree, const char *tables,
                                      GError **error);

/** The values in a metadata file of any generation, by key; NULL when it is damaged. */
GHashTable *rl_experiment_read_values(RlTree *tree, const char *path);

/**
 * Gives the one build of @builder its times and facts, from @folder and its subfolder @run, which
 * may be NULL. Returns the name that the user gave the run, or NULL.
 */
char *rl_experiment_read_facts(RlReportBuilder *builder, RlTree *tree, const char *folder,
                               const char *run);

/** Names that say how the RlBuilds in @builds differ, such as "4 threads"; NULL if none do. */
GStrv rl_experiment_name_runs(GPtrArray *builds);
