#pragma once

#include "analysis/series/rl-series.h"
#include "render/tables/rl-table-grid.h"

/** The numbers behind the chart of @series, which has curves, for people. */
RlTableGrid *rl_series_table_new(RlSeries *series);

/** @format is one for RL_USE_TABLE. */
char *rl_series_table_write(RlSeries *series, const RlExporter *format);
