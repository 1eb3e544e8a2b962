#pragma once

#include "analysis/comparison/rl-comparison.h"

#include <adwaita.h>

/** One build's instructions for a loop, under a list that chooses the build. */
#define RL_TYPE_ASSEMBLY_COLUMN (rl_assembly_column_get_type())
G_DECLARE_FINAL_TYPE(RlAssemblyColumn, rl_assembly_column, RL, ASSEMBLY_COLUMN, AdwBin)

/** Once. The loop is the first of the RlExcerpts in @excerpts. */
void rl_assembly_column_show(RlAssemblyColumn *self, RlComparison *comparison, GPtrArray *excerpts,
                             guint build);
