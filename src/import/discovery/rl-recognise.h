#pragma once

#include "import/discovery/rl-find.h"

/** What the file at @path is, by its content. It has a problem when no reader knows it. */
RlSource *rl_recognise_file(const char *path);

/** The MAQAO experiment or report pages that @folder itself is, or NULL. */
RlSource *rl_recognise_folder(const char *folder);

/** The experiment whose data folder is or holds @path, as with lprof_functions.csv, or NULL. */
RlSource *rl_recognise_experiment_around(const char *path);

/** Whether MAQAO started an experiment in @folder, whatever came of it. */
gboolean rl_is_experiment_folder(const char *folder);

/** The problem of an experiment @folder that has nothing to read. */
RlSource *rl_source_new_failed_run(const char *folder);

/** Whether @path is named like a page of MAQAO's that lists no functions. */
gboolean rl_is_side_page(const char *path);

/** Whether a subfolder of a MAQAO result with this @name is MAQAO's own. */
gboolean rl_is_asset_folder(const char *name);

/** Equal for all the ways into one result: its folder, its tables and its pages. May be NULL. */
char *rl_source_dup_identity(const RlSource *source);
