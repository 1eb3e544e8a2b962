#pragma once

#include "model/rl-report-builder.h"

/** The seconds that each thread of one run spent in each of its symbols. */
typedef struct _RlThreadTimes RlThreadTimes;

RlThreadTimes *rl_thread_times_new(void);
void rl_thread_times_free(RlThreadTimes *self);

void rl_thread_times_add(RlThreadTimes *self, guint symbol, int thread, double seconds);

/**
 * Gives the one build of @builder, which has those symbols, its number of threads and each symbol's
 * thread figures. A sample stands for @sample_seconds, or NAN if that is unknown.
 */
void rl_thread_times_state(RlThreadTimes *self, RlReportBuilder *builder, double sample_seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlThreadTimes, rl_thread_times_free)
