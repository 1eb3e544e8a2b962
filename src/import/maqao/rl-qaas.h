#pragma once

#include "import/discovery/rl-find.h"

/**
 * The RlSources of the builds that QaaS profiled, when @folder is its "oneview_runs"; else NULL.
 * A build that failed, and a table of flags that cannot be read, are among them as problems.
 */
GPtrArray *rl_qaas_list_runs(const char *folder);

/** The absolute path of the application's folder, from that of its "oneview_runs". */
char *rl_qaas_dup_place(const char *folder);

/** Whether @folder holds QaaS's working files, or second copies of the runs above. */
gboolean rl_qaas_is_spare_folder(const char *folder);
