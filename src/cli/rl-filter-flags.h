#pragma once

#include "cli/rl-flags.h"
#include "model/rl-report.h"
#include "model/view/rl-view.h"

/** Sets --category and --module on @view. An error lists the names that exist. */
gboolean rl_filter_flags_apply(const RlFlags *flags, RlView *view, RlReport *report,
                               GError **error);
