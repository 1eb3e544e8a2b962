#pragma once

#include "analysis/rows/rl-rows.h"

/* One compiler names the regions that another leaves anonymous. Their time then seems to move
 * between two rows, a large gain beside a large loss, when nothing has changed. */

/** The row of @overview that pools the anonymous regions, or NULL. */
const RlRow *rl_unmatched_find_pool(const RlRows *overview);

/** Whether the change of @row between two builds may be time that went into @pool or came from it.
 */
gboolean rl_unmatched_explains(const RlRow *pool, const RlRow *row, guint baseline, guint build);
