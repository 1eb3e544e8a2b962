#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "render/tables/rl-table-grid.h"
#include "render/tables/rl-table-json.h"

/** Each build's total and verdict, and the findings. CSV and TSV hold the builds alone. */
char *rl_summary_write(RlComparison *comparison, const RlExporter *format);

/** An array of RlFinding as the member "findings", and as the points below a table. */
void rl_findings_add_json(RlJsonWriter *json, GArray *findings);
void rl_findings_add_points(RlTableGrid *grid, GArray *findings);
