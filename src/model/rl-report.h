#pragma once

#include "model/rl-build.h"
#include "model/rl-category.h"
#include "model/rl-caveat.h"
#include "model/rl-metric.h"

#include <gio/gio.h>

/** One row of the input. Name and module are no key: cut names repeat. */
typedef struct {
    const char *name;
    /** Equal modules share one address within a report. */
    const char *module;
    RlCategory stated_category;
} RlSymbol;

/** Builds of one program, as an immutable GListModel of RlBuild that any thread may read. */
#define RL_TYPE_REPORT (rl_report_get_type())
G_DECLARE_FINAL_TYPE(RlReport, rl_report, RL, REPORT, GObject)

const char *rl_report_get_name(RlReport *self);
const char *rl_report_get_path(RlReport *self);

/** The id of the reader, such as "table". */
const char *rl_report_get_format(RlReport *self);

#define RL_PROFILER_MAQAO "MAQAO ONE View"

/** The profiler to credit on charts, or NULL. */
const char *rl_report_get_profiler(RlReport *self);

/** Sentences on what the input lacks, which qualify every result; never NULL. */
const char *const *rl_report_get_caveats(RlReport *self);

/** The code behind each of those sentences. */
const RlCaveat *rl_report_get_caveat(RlReport *self, guint index);

gboolean rl_report_has_caveat(RlReport *self, RlCaveatCode code);

/** Whether some run is known only by its total, so that no row can explain a difference. */
static inline gboolean rl_report_has_only_totals(RlReport *self)
{
    return rl_report_has_caveat(self, RL_CAVEAT_ONLY_TOTALS);
}

/** What times and totals count: RL_UNIT_SECONDS, unless the reader said otherwise. */
const char *rl_report_get_unit(RlReport *self);

/** RL_METRIC_TIME with that unit, to label and print times with. */
const RlMetric *rl_report_get_time_metric(RlReport *self);

/**
 * The same symbols with a build for each run, where @self has the medians of repeats; @self when it
 * has none. The runs of a build are side by side, from rl_report_get_first_run() on.
 */
RlReport *rl_report_get_runs(RlReport *self);
guint rl_report_get_first_run(RlReport *self, guint build);

guint rl_report_get_n_builds(RlReport *self);
RlBuild *rl_report_get_build(RlReport *self, guint build);

/** The build that a user means by @name, short or full; or -1. */
int rl_report_find_build(RlReport *self, const char *name);

/** The build that a view means by @id, else the one with that name; or -1. */
int rl_report_find_build_by_id(RlReport *self, const char *id);

/** A new array of the distinct RlValue that runs state for @fact, in order. It borrows their texts.
 */
GArray *rl_report_list_values(RlReport *self, RlFact fact);

guint rl_report_get_n_symbols(RlReport *self);
const RlSymbol *rl_report_get_symbols(RlReport *self);

/** Which of the symbols with its name and module @symbol is, from 1. */
guint rl_report_get_occurrence(RlReport *self, guint symbol);

/** The metrics that have a column, known ones first. Time is always among them. */
guint rl_report_get_n_metrics(RlReport *self);
const RlMetric *rl_report_get_metric(RlReport *self, guint index);

/** The metric with that id if the report has its column, else NULL. */
const RlMetric *rl_report_find_metric(RlReport *self, const char *id);

/** Values at [symbol * n_builds + build], NAN where absent; NULL without such a column. */
const double *rl_report_get_values(RlReport *self, const RlMetric *metric);

/** Whether @metric is anything but zero or absent in @build. */
gboolean rl_report_is_measured_in(RlReport *self, const RlMetric *metric, guint build);
gboolean rl_report_is_measured(RlReport *self, const RlMetric *metric);

/** The profiled time that time and coverage imply; without coverage, the sum of the times. */
double rl_report_get_derived_time(RlReport *self, guint build);

/** Source lines as "file:first-last,file:first-last", or NULL. */
const char *rl_report_get_source(RlReport *self, guint symbol, guint build);
gboolean rl_report_has_sources(RlReport *self);
