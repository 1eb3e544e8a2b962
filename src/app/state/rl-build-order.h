#pragma once

#include "model/rl-report.h"
#include "model/rl-view.h"

/* Positions are in the order that @view gives the builds of @report, and count hidden ones. */

guint rl_build_order_get_position(RlView *view, RlReport *report, const char *build_id);
void rl_build_order_move(RlView *view, RlReport *report, const char *build_id, guint position);
