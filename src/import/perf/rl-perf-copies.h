#pragma once

#include "model/rl-combine.h"
#include "model/rl-report-builder.h"

/** Notes the @runs which look like one recording. */
void rl_perf_note_copies(RlReportBuilder *builder, const RlRun *runs, guint n_runs);
