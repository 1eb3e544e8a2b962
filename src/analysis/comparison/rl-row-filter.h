#pragma once

#include "analysis/comparison/rl-comparison.h"

/** What the view's "module" is for @module. */
const char *rl_row_filter_get_module_id(const RlModule *module);

/**
 * The rows made of the code in the view's category and module, or NULL when it names neither.
 * The overview opens into functions.
 */
RlRows *rl_row_filter_narrow(const RlScope *scope, const RlChoices *choices);

/** The category and the module by name: "Math library, libm"; NULL when the view names neither. */
char *rl_row_filter_dup_place(const RlChoices *choices);

/** For a subtitle: "matching “pack” · only MPI"; NULL without a filter. */
char *rl_row_filter_describe(const RlChoices *choices);

/** Whether any row is left; the error says which filters left none. */
gboolean rl_row_filter_check(RlComparison *comparison, GError **error);
