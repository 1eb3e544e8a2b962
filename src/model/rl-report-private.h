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
    /* Of RlCaveat, and each in the user's language, ending in NULL. */
    GArray *caveats;
    GPtrArray *sentences;
    /* Counted when first asked for. */
    guint *occurrences;
    /* The report whose symbols, columns and sources this one shares, or NULL. */
    RlReport *lender;
    /* From symbol * n_builds + build to source lines. */
    GHashTable *sources;
    GStringChunk *strings;
};

RlColumn *rl_report_find_column(RlReport *self, const RlMetric *metric);

/** Puts the runs of each build side by side, and says whether any build has several. */
gboolean rl_report_gather_repeats(RlReport *runs);

/** The report of medians for gathered @runs. */
RlReport *rl_report_fold_repeats(RlReport *runs, GError **error);

/** The same with the values of @folded, which was made of the runs that @runs amends. */
RlReport *rl_report_refold_repeats(RlReport *runs, RlReport *folded);

/** A report without builds or caveats, which shares the values of @lender. */
RlReport *rl_report_borrow(RlReport *lender);

/** These copy what @self lacks. */
void rl_report_take_caveat(RlReport *self, const RlCaveat *caveat);
void rl_report_take_caveats(RlReport *self, RlReport *from);
