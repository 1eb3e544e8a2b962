#pragma once

#include "model/rl-combine.h"
#include "model/rl-report-builder.h"

/* One recording is often on disk several times, and must not pass for several runs. */

/**
 * Frees and removes each RlSource of one folder's @files that another stands for: of gcc.txt,
 * gcc.data and gcc.folded the first that there is, and never perf's backup gcc.data.old.
 */
void rl_perf_drop_copies(GPtrArray *files);

/** Notes the @runs which look like one recording. */
void rl_perf_note_copies(RlReportBuilder *builder, const RlRun *runs, guint n_runs);
