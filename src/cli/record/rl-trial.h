#pragma once

#include <glib.h>

/** One run of a program under perf. */
typedef struct {
    const char *perf;
    /** The program's path and arguments. */
    const char *const *command;
    /** For OMP_NUM_THREADS, or 0 to leave it. */
    guint n_threads;
    /** The files to make: the recording, the program's output and perf's. */
    const char *data;
    const char *output;
    const char *log;

    /* What came of it. */
    double seconds;
    int wait_status;
} RlTrial;

/** Fails if the program could not be run or recorded, and not if it failed by itself. */
gboolean rl_trial_run(RlTrial *self, GError **error);

/** From now on, a signal to end is passed to the running program; a second one kills it. */
void rl_trials_catch_signals(void);
gboolean rl_trials_are_interrupted(void);
