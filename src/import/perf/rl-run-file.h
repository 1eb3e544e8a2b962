#pragma once

/* The files that runlens-cli record writes, as docs/reference/record.md describes them. */

#include "import/perf/rl-perf-table.h"

/** Lists the builds of a result folder, in order. */
#define RL_BUILD_LIST_NAME "builds.tsv"

/** The text of that list. */
char *rl_build_list_print(const char *const *names);

/** The name of the file of run @number, from 1. */
char *rl_run_file_dup_name(guint number);

/** Starts the text of a run that took @seconds and ended with @wait_status. */
GString *rl_run_file_start(const char *const *command, double seconds, int wait_status);

/** Adds nothing for a @value of NULL. */
void rl_run_file_add_fact(GString *text, RlFact fact, const char *value);

/** Adds the samples by thread, symbol and line, and what perf said of the machine. */
void rl_run_file_add_samples(GString *text, const RlPerfOutput *output);

void rl_run_file_add_source(GString *text, const char *file, guint line, const char *source);
void rl_run_file_end(GString *text);
