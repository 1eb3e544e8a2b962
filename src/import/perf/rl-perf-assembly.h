#pragma once

#include "import/code/rl-assembly.h"
#include "import/perf/rl-perf-recording.h"

/**
 * The RlInstructions of @symbol, as it is in the report, with the samples of one run of @build.
 * They are from the program, or from what perf annotate printed beside the profile. Empty without
 * either. It blocks.
 */
GArray *rl_perf_read_assembly(RlBuild *build, const char *symbol, GCancellable *cancellable,
                              GError **error);

/** The hottest functions of @samples, which are of @recording, as perf annotate would print them.
 */
char *rl_perf_annotate(RlPerfRecording *recording, const RlPerfOutput *samples);
