#pragma once

#include "model/rl-report.h"

/** One build of a report, and what to call it in a new one. */
typedef struct {
    RlReport *report;
    guint build;
    /** NULL keeps its name. Runs whose names then clash are told apart by their reports'. */
    const char *name;
    /** Starts a build of its own even if an earlier run was given the same name. */
    gboolean stands_apart;
} RlRun;

/**
 * The report that compares @runs, in that order. No time is lost and none is counted twice. Runs
 * that are given the same name become repeats of one build, and a build with repeats brings them
 * along. Fails if the runs' units differ.
 */
RlReport *rl_report_combine(const char *name, const char *path, const RlRun *runs, guint n_runs,
                            GError **error);
