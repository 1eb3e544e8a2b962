#pragma once

#include "import/rl-tree.h"

/** Where a walk is: inside one of some sibling paths, which are inside the level above. */
typedef struct RlLevel {
    const struct RlLevel *above;
    GPtrArray *paths;
    guint index;
} RlLevel;

/**
 * A name for the report at @path: the shortest end of its absolute @place that is not in @taken,
 * to which it is added. Reports are named before the rest of the tree is known, so the name also
 * takes in any folder of @level whose neighbours hold a namesake.
 */
char *rl_report_name_claim(GHashTable *taken, const RlLevel *level, RlTree *tree, const char *path,
                           const char *place);
