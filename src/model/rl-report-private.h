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
    double *derived_times;
    /* Ends in NULL. */
    GPtrArray *caveats;
    /* From symbol * n_builds + build to source lines. */
    GHashTable *sources;
    GStringChunk *strings;
};

RlColumn *rl_report_find_column(RlReport *self, const RlMetric *metric);
