#pragma once

#include "model/rl-report.h"

/** A copy of @report with the remarks that @values, each "BUILD=PATH", give its builds. */
RlReport *rl_remarks_flag_apply(RlReport *report, const char *const *values, GError **error);
