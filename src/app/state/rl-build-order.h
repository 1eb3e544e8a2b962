#pragma once

#include "model/rl-report.h"
#include "model/view/rl-view.h"

/* Positions are in the order that @view gives the builds of @report, and count hidden ones. */

/** The RlBuilds, borrowed. */
GPtrArray *rl_build_order_list(RlView *view, RlReport *report);
void rl_build_order_move(RlView *view, RlReport *report, const char *build_id, guint position);

/* Both keep the build with the id @baseline as that, which by default is whichever comes first. */

void rl_build_order_sort_by_total(RlView *view, RlReport *report, const char *baseline);

/** Shows the @count fastest builds and the baseline, and hides the others. */
void rl_build_order_keep_fastest(RlView *view, RlReport *report, const char *baseline, guint count);
