#pragma once

/* Which remarks belong to which run. */

#include "import/rl-tree.h"
#include "model/rl-report.h"

/** Offers the remarks that lie beside the origin of @run, which is in no finished report yet. */
void rl_remarks_offer_nearby(RlBuild *run, RlTree *tree);

/** Offers those at @paths in their place. */
void rl_remarks_offer_paths(RlBuild *run, const char *const *paths);

/**
 * A copy of @report in which @build has the remarks at @paths, files or folders, in place of any
 * others. Reads them now, and fails if a path has none.
 */
RlReport *rl_remarks_attach(RlReport *report, guint build, const char *const *paths,
                            GCancellable *cancellable, GError **error);
