#pragma once

/* How MAQAO lays out a result, for the readers of its tables and of its pages. */

#include "import/rl-source.h"

/** Whether MAQAO started an experiment in @folder, whatever came of it. */
gboolean rl_maqao_is_experiment(RlTree *tree, const char *folder);

/** Whether @path is named like MAQAO's page of functions. */
gboolean rl_maqao_is_function_page(const char *path);

/** Whether @path is named like a page of MAQAO's that lists no functions. */
gboolean rl_maqao_is_side_page(const char *path);

/** Whether @path, in a result, is a folder of MAQAO's own with no report in it. */
gboolean rl_maqao_is_asset(const char *path, gboolean is_folder);

/** The same, or else pages, which say again what has been read of the result. */
gboolean rl_maqao_is_part(const char *path, gboolean is_folder);

/** The absolute path of the result that the page or folder @path belongs to. */
char *rl_maqao_dup_result_folder(RlTree *tree, const char *path);

/** Gives the source of a result its place and its home. */
void rl_maqao_describe(RlSource *source);
