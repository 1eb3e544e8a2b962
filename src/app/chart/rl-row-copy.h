#pragma once

#include "analysis/comparison/rl-comparison.h"

/* Both put text on the clipboard of @widget, and say so. */

void rl_row_copy_name(gpointer widget, const RlRow *row);
void rl_row_copy_values(gpointer widget, RlComparison *comparison, const RlRow *row);
