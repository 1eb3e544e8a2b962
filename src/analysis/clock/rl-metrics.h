#pragma once

#include "model/rl-report.h"

/*
 * A report's metrics: those that the input states, `elapsed` where it can be worked out, and those
 * of its loops, which have no values by symbol. Times come in the unit that suits the report.
 */

/** The RlMetrics that have values, in the order of menus. */
GPtrArray *rl_metrics_list(RlReport *report);

/** What causes are found in: `elapsed`, else the report's time. */
const RlMetric *rl_metrics_get_clock(RlReport *report);

const RlMetric *rl_metrics_get_stated_time(RlReport *report);

/** The metric that a view means by @id, which is the clock when empty. Never NULL. */
const RlMetric *rl_metrics_choose(RlReport *report, const char *id);

/** As rl_report_get_values(), for the builds or for the runs of @report. */
const double *rl_metrics_get_values(RlReport *report, const RlMetric *metric);
const double *rl_metrics_get_run_values(RlReport *report, const RlMetric *metric);

/** Whether @metric is anything but zero or absent. */
gboolean rl_metrics_is_measured_in(RlReport *report, const RlMetric *metric, guint build);
gboolean rl_metrics_is_measured(RlReport *report, const RlMetric *metric);
