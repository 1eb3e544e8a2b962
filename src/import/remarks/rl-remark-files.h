#pragma once

/* Files of optimisation remarks: knowing, finding and reading them. */

#include "import/rl-tree.h"
#include "model/code/rl-remarks.h"

/** Of one file, both as it lies and unpacked. */
#define RL_MAX_REMARK_BYTES ((gint64)1 << 30)

/** Whether a file holds remarks, by its name or its start; or is a build log, and may. */
gboolean rl_remark_file_may_be(RlTree *tree, const char *path);

/** Such files directly in @folder. */
GPtrArray *rl_remark_files_list(RlTree *tree, const char *folder);

/**
 * The remarks in @paths: files, or folders that are searched to any depth. Fails on a damaged file,
 * and, if @are_named, on a path that has no remarks.
 */
RlRemarks *rl_remarks_read(RlTree *tree, const char *const *paths, gboolean are_named,
                           GCancellable *cancellable, GError **error);
