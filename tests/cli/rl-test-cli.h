#pragma once

#include "support/rl-test.h"

/** What one run of the built runlens-cli did. */
typedef struct {
    /* Or minus SIGXFSZ, when that ended it. */
    int status;
    char *out;
    char *err;
} RlRun;

/** Prepares to run in @folder, or among the samples for NULL, with no display, in the C locale. */
GSubprocessLauncher *rl_run_prepare(const RlTestFolder *folder, GSubprocessFlags flags);

/** Caps @resource, such as RLIMIT_FSIZE, for the program. It also loses root's right to any file.
 */
void rl_run_restrict(GSubprocessLauncher *launcher, int resource, gsize most);

/** @arguments are quoted as for a shell. */
RlRun *rl_run_launch(GSubprocessLauncher *launcher, const char *arguments);
RlRun *rl_run(const RlTestFolder *folder, const char *arguments);
void rl_run_free(RlRun *self);

/** The standard output of a run that must succeed without a warning. */
char *rl_run_output(const RlTestFolder *folder, const char *arguments);

/** Asserts status 2, no results, and @cause on standard error. */
void rl_assert_refused(const RlTestFolder *folder, const char *arguments, const char *cause);

void rl_assert_holds(const char *text, const char *part);

/** A folder with "ok.txt", of builds "orig" and "gcc", and "bad.txt", damaged on line 5. */
RlTestFolder *rl_run_folder_new(void);

char *rl_run_read_file(RlTestFolder *folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRun, rl_run_free)
