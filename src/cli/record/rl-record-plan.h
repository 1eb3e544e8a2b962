#pragma once

#include "cli/rl-flags.h"

/** What runlens-cli record was asked to do. */
typedef struct {
    const char *folder;
    /** Each build's name, and the absolute path of its program. */
    GStrv names;
    GStrv programs;
    /** Ends in NULL. */
    const char *const *arguments;
    guint n_repeats;
    /** Of guint. A lone 0 leaves the number of threads to the environment. */
    GArray *threads;
} RlRecordPlan;

/** It borrows from @flags. Fails if a program is missing, or the folder holds anything. */
gboolean rl_record_plan_read(RlRecordPlan *self, const RlFlags *flags, GError **error);
void rl_record_plan_clear(RlRecordPlan *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlRecordPlan, rl_record_plan_clear)
