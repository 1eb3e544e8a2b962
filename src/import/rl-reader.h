#pragma once

#include "model/rl-report.h"

/** Something to read, and what to call the report. */
typedef struct {
    const char *path;
    const char *name;
    GCancellable *cancellable;
} RlInput;

/** One input format. */
typedef struct {
    /** Whether a file that starts with the bytes @head, which need not be UTF-8, is in this format.
     */
    gboolean (*recognises)(const char *head);
    /** Errors start with the file and the line. */
    RlReport *(*read)(const RlInput *input, GError **error);
} RlReader;

#define RL_PROFILER_MAQAO "MAQAO ONE View"

extern const RlReader rl_pipe_table_reader;

/** The reader for the file at @path. The error names the file and says why there is none. */
const RlReader *rl_reader_find(const char *path, GError **error);
