#pragma once

#include "base/rl-format.h"

/** Each names its arguments. A share is from rl_caveat_share(). */
typedef enum {
    /** A sentence, which is shown as it is. */
    RL_CAVEAT_LITERAL,
    /** A run, and the cause. */
    RL_CAVEAT_RUN_LEFT_OUT,
    /** A run, and a share. */
    RL_CAVEAT_COVERAGE_OFF,
    /** A run, and a file. */
    RL_CAVEAT_DETAILS_DAMAGED,
    /** A file. */
    RL_CAVEAT_INDEX_DAMAGED,
    RL_CAVEAT_MEAN_TIMES,
    RL_CAVEAT_ONLY_SOURCE_GROUPS,
    RL_CAVEAT_SOURCE_GROUP_DAMAGED,
    /** A file, and a share. */
    RL_CAVEAT_PART_OF_RECORDING,
    /** A file. */
    RL_CAVEAT_LOST_SAMPLES,
    /** An event. */
    RL_CAVEAT_ONE_EVENT,
    /** Any number of files. */
    RL_CAVEAT_COPIES,
    RL_CAVEAT_SECONDS_ASSUMED,
    /** A column's title. */
    RL_CAVEAT_COLUMN_LEFT_OUT,
    /** A column's title. */
    RL_CAVEAT_COLUMN_ASIDE,
    /** A row's name. */
    RL_CAVEAT_ROW_LEFT_OUT,
    RL_CAVEAT_USER_ONLY,
    RL_CAVEAT_KERNEL_ONLY,
    /** A program. */
    RL_CAVEAT_REBUILT,
    RL_CAVEAT_ONLY_HEAVIEST,
    RL_CAVEAT_NO_LIBRARIES,
    RL_CAVEAT_SIMULATED,
    RL_CAVEAT_ONLY_TIMERS,
    RL_CAVEAT_MICROSECONDS_ASSUMED,
    RL_CAVEAT_ONLY_TOTALS,
    /** A build. */
    RL_CAVEAT_SOME_RUNS_FAILED,
    /** A build. */
    RL_CAVEAT_ALL_RUNS_FAILED,
    /** A number. */
    RL_CAVEAT_RUNS_THINNED,
    RL_N_CAVEATS,
} RlCaveatCode;

/** Something that an input lacks, in a form that is the same in every language. */
typedef struct {
    RlCaveatCode code;
    const char *const *arguments;
} RlCaveat;

/** The argument for a @share from 0 to 1. */
RlFigure rl_caveat_share(double share);

/** The name in review files, such as "lost-samples". */
const char *rl_caveat_code_get_id(RlCaveatCode code);

/** The code with that id, or RL_N_CAVEATS. */
RlCaveatCode rl_caveat_code_from_id(const char *id);

/** The translated sentence, or NULL if the arguments do not fit the code. */
char *rl_caveat_dup_sentence(const RlCaveat *self);
