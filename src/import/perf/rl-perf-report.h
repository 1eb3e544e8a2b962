#pragma once

#include "import/perf/rl-perf-table.h"
#include "import/rl-reader.h"
#include "model/rl-report-builder.h"

/** Reads and cuts up @text, which perf report printed. On failure @line is where, or 0. */
RlReport *rl_perf_report_parse(const RlInput *input, char *text, guint *line, GError **error);

/** A builder with the one run that @output has, to add facts and caveats to and then finish. */
RlReportBuilder *rl_perf_report_start(const RlInput *input, const RlPerfOutput *output,
                                      GError **error);

/** The table that is read: a clock's, or else the first. */
const RlPerfTable *rl_perf_report_choose_table(const RlPerfOutput *output);
