#pragma once

#include "analysis/rl-comparison.h"
#include "render/rl-table-grid.h"

/** Each build's total and verdict, and the findings. CSV and TSV hold the builds alone. */
char *rl_summary_write(RlComparison *comparison, RlTableFormat format);
