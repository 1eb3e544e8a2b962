#pragma once

#include "analysis/rows/rl-comparison.h"
#include "render/tables/rl-table-grid.h"

/** Each build's total and verdict, and the findings. CSV and TSV hold the builds alone. */
char *rl_summary_write(RlComparison *comparison, const RlExporter *format);
