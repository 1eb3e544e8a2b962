#pragma once

#include "chart/source/rl-excerpt.h"
#include "import/code/rl-advice.h"
#include "import/code/rl-assembly.h"

/* What a build made of an excerpt. Both read files, and give an empty array where there are none.
 */

/** MAQAO's RlAdvice on the heaviest binary loop. */
GArray *rl_excerpt_read_advice(const RlExcerpt *self, guint build, GError **error);

/** The RlInstructions of that loop, or those that perf has for the excerpt's lines. */
GArray *rl_excerpt_read_assembly(const RlExcerpt *self, const RlVerdict *verdict, guint build,
                                 GError **error);
