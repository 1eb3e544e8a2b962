#pragma once

#include "import/perf/rl-perf-table.h"
#include "import/perf/rl-program.h"

#include <gio/gio.h>

/** A perf.data, and those of its programs and libraries that are at hand and unchanged. */
typedef struct _RlPerfRecording RlPerfRecording;

/** Asks @perf, a path, which modules the recording at @path has. */
RlPerfRecording *rl_perf_recording_new(const char *perf, const char *path,
                                       GCancellable *cancellable);
void rl_perf_recording_free(RlPerfRecording *self);

/** Whether any module has source lines. */
gboolean rl_perf_recording_has_lines(RlPerfRecording *self);

/** The paths of the modules that have changed since. */
const GPtrArray *rl_perf_recording_get_rebuilt(RlPerfRecording *self);

/** The module at @path if it has source lines, else NULL. */
RlProgram *rl_perf_recording_get_program(RlPerfRecording *self, const char *path);

/**
 * A row for each thread and instruction, with its source lines. An anonymous OpenMP region's
 * symbol gets that of its function in front.
 */
RlPerfOutput *rl_perf_recording_read_samples(RlPerfRecording *self, GError **error);

/** What made the code that has the most samples. Each is NULL if unknown. */
typedef struct {
    /** The path of its module. */
    const char *module;
    const char *compiler;
    const char *flags;
} RlMaker;

/** Of the samples that were read. */
RlMaker rl_perf_recording_get_maker(RlPerfRecording *self);

/** Whether perf's @complaints say that samples were lost, which its counts may not. */
gboolean rl_perf_warns_of_loss(const char *complaints);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPerfRecording, rl_perf_recording_free)
