#pragma once

#include "cli/record/rl-record-plan.h"

/**
 * Makes the runs of @plan with @perf, and writes each as it ends. Progress and warnings go to
 * standard error. Fails if it is interrupted, or if any run failed.
 */
gboolean rl_record(const RlRecordPlan *plan, const char *perf, GError **error);
