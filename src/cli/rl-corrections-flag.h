#pragma once

#include "cli/rl-flags.h"
#include "model/rl-report.h"
#include "model/view/rl-view.h"

/** Reads the file of --corrections, if there is one, into @view. */
gboolean rl_corrections_flag_apply(const RlFlags *flags, RlView *view, GError **error);

/** Warns of each correction of @view that names something that @report lacks. */
void rl_corrections_flag_warn(const RlFlags *flags, RlView *view, RlReport *report);
