#pragma once

#include "model/rl-report.h"

typedef struct {
    const RlMetric *metric;
    double *values;
    gboolean *measured_in;
} RlColumn;

struct _RlReport {
    GObject parent_instance;
    char *name;
    char *path;
    const char *format;
    const char *profiler;
    GPtrArray *builds;
    GArray *symbols;
    GArray *columns;
    const RlMetric *time_metric;
    double *derived_times;
    /* With repeats: every run, and where each build's start, with one more for the end. */
    RlReport *runs;
    guint *first_runs;
    /* Ends in NULL. */
    GPtrArray *caveats;
    /* From symbol * n_builds + build to source lines. */
    GHashTable *sources;
    GStringChunk *strings;
};

RlColumn *rl_report_find_column(RlReport *self, const RlMetric *metric);

/** The report of medians for @runs, some of whose builds are marked as repeats. */
RlReport *rl_report_fold_repeats(RlReport *runs, GError **error);
