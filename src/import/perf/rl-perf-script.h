#pragma once

#include "import/perf/rl-perf-table.h"

/** Adds up what perf script prints, into a row for each event, thread and instruction. */
typedef struct _RlPerfScript RlPerfScript;

RlPerfScript *rl_perf_script_new(void);
void rl_perf_script_free(RlPerfScript *self);

/** Cuts @line up. It has no white space around it. */
gboolean rl_perf_script_read_line(RlPerfScript *self, char *line, GError **error);

/** The samples, in at least one table; or NULL. */
RlPerfOutput *rl_perf_script_finish(RlPerfScript *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPerfScript, rl_perf_script_free)
