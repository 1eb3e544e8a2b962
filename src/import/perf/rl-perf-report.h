#pragma once

#include "import/rl-reader.h"

/** Reads and cuts up @text, which perf report printed. On failure @line is where, or 0. */
RlReport *rl_perf_report_parse(const RlInput *input, char *text, guint *line, GError **error);
