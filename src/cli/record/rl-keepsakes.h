#pragma once

/* What a result keeps from around a program, so that it opens without it. */

#include "cli/record/rl-record-plan.h"
#include "import/perf/rl-perf-recording.h"

/**
 * Adds the source around the hot lines of @samples to the @text of a run. Returns a file that was
 * left out because it is newer than its program, or NULL.
 */
const char *rl_keep_sources(GString *text, const RlPerfOutput *samples);

/**
 * The files of remarks that the compiler left around the program of @build, and that cannot be
 * those of another build.
 */
GPtrArray *rl_find_remarks(const RlRecordPlan *plan, guint build, const RlMaker *maker);
