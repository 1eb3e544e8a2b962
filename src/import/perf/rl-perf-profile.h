#pragma once

#include "import/rl-reader.h"
#include "model/rl-report-builder.h"

#define RL_PROFILER_PERF "Linux perf"
#define RL_PERF_KERNEL_MODULE "[kernel.kallsyms]"

/** What each symbol of one run cost, in any unit. */
typedef struct _RlPerfProfile RlPerfProfile;

RlPerfProfile *rl_perf_profile_new(void);
void rl_perf_profile_free(RlPerfProfile *self);

/** Adds to what @name in @module has cost so far: perf prints many symbols on several rows. */
void rl_perf_profile_add(RlPerfProfile *self, const char *name, const char *module, double cost);

double rl_perf_profile_get_sum(const RlPerfProfile *self);

/** A builder of one build, named after @input, for the reader to add facts and caveats to. */
RlReportBuilder *rl_perf_profile_start_report(const RlInput *input, const char *format,
                                              const char *profiler);

/** Adds each cost times @scale to @builder and finishes it. @total, scaled already, is the whole.
 */
RlReport *rl_perf_profile_finish_report(const RlPerfProfile *self, RlReportBuilder *builder,
                                        double scale, double total, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPerfProfile, rl_perf_profile_free)
