#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "render/tables/rl-table-grid.h"

/**
 * The window's table: its columns for every build, and its rows with their open members. The data
 * formats have full names and unrounded numbers, and a level that is 0 for the rows that add up.
 */
char *rl_table_sheet_write(RlComparison *comparison, const RlExporter *format);
