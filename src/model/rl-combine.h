#pragma once

#include "model/rl-report.h"

/** One build of a report, and what to call it in a new one. */
typedef struct {
    RlReport *report;
    guint build;
    /** NULL keeps its name. Runs whose names then clash are told apart by their reports'. */
    const char *name;
} RlRun;

/** The report that compares @runs, in that order. No time is lost and none is counted twice. */
RlReport *rl_report_combine(const char *name, const char *path, const RlRun *runs, guint n_runs,
                            GError **error);
