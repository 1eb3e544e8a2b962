#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "render/tables/rl-table-grid.h"

/**
 * The report's loops × the comparison's builds, heaviest first, with their vectorisation. The
 * view's filter and top choose the loops; its metric, `time` or `elapsed`, gives the values.
 */
char *rl_loop_list_write(RlComparison *comparison, const RlExporter *format);
