#pragma once

#include "import/rl-reader.h"
#include "model/code/rl-line-times.h"
#include "model/rl-report-builder.h"

#define RL_PROFILER_PERF "Linux perf"
#define RL_PERF_NO_SYMBOL "[unknown]"
#define RL_PERF_KERNEL_MODULE "[kernel.kallsyms]"

/* Of a recording's forms the best comes first: a printed report needs neither perf nor binaries. */
enum {
    RL_PERF_RANK_REPORT = 1,
    RL_PERF_RANK_DATA,
    RL_PERF_RANK_SCRIPT,
    RL_PERF_RANK_FOLDED,
};

/** What each symbol of one run cost, in any unit. */
typedef struct _RlPerfProfile RlPerfProfile;

RlPerfProfile *rl_perf_profile_new(void);
void rl_perf_profile_free(RlPerfProfile *self);

/** Adds to what @symbol has cost so far, as perf prints many on several rows. Returns its index. */
guint rl_perf_profile_add(RlPerfProfile *self, const RlSymbol *symbol, double cost);

/** Says where a @cost that was added to @symbol arose. It borrows @frames, which may be none. */
void rl_perf_profile_add_line(RlPerfProfile *self, guint symbol, const RlFrame *frames,
                              guint n_frames, double cost);

double rl_perf_profile_get_sum(const RlPerfProfile *self);

/** A builder of one build, named after @input, for the reader to add facts and caveats to. */
RlReportBuilder *rl_perf_profile_start_report(const RlInput *input, const char *profiler);

/** Adds each cost times @scale to @builder. @total, scaled already, is the whole. */
gboolean rl_perf_profile_fill_report(const RlPerfProfile *self, RlReportBuilder *builder,
                                     double scale, double total, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPerfProfile, rl_perf_profile_free)
