#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "render/tables/rl-table-grid.h"

/**
 * The comparison's rows × builds. Text and Markdown show what the chart does. The data formats
 * have full, untranslated names, and leave out the members of expanded rows so that columns add up.
 */
char *rl_table_write(RlComparison *comparison, const RlExporter *format);
