#pragma once

#include "model/rl-report.h"

/** Something to read, and what to call the report. */
typedef struct {
    const char *path;
    const char *name;
    GCancellable *cancellable;
} RlInput;

/** Errors start with the file and the line. */
typedef RlReport *(*RlReadFunc)(const RlInput *input, GError **error);

/** One format of input file. */
typedef struct {
    /** Whether a file that starts with @head, which need not be UTF-8, is in this format. */
    gboolean (*recognises)(const char *head);
    RlReadFunc read;
    /** Whether a file holds one run, so that files side by side are the builds of one report. */
    gboolean is_single_run;
} RlReader;

extern const RlReader rl_folded_reader;
extern const RlReader rl_perf_data_reader;
extern const RlReader rl_perf_report_reader;
extern const RlReader rl_table_reader;

/** Why no reader takes text that starts with @head. */
const char *rl_reader_explain_refusal(const char *head);

/** The reader for the file at @path, which starts with @head. The error says why there is none. */
const RlReader *rl_reader_find(const char *path, const char *head, GError **error);
