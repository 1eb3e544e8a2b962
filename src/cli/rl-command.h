#pragma once

#include "cli/rl-flags.h"

typedef enum {
    RL_EXIT_DONE = 0,
    RL_EXIT_SLOWDOWN = 1,
    /** Wrong usage, nothing readable, or a result that could not be written. */
    RL_EXIT_FAILED = 2,
} RlExit;

/** A new command is a file that defines one of these, and an entry in main.c. */
typedef struct {
    const char *name;
    /** One line, and what else a first use needs. Both are marked with N_(). */
    const char *summary;
    const char *details;
    /** Lines of shell. */
    const char *examples;
    /** The RlFlagSets that it takes. */
    guint flag_sets;
    /** An @error that is set goes to standard error. */
    RlExit (*run)(const RlFlags *flags, GError **error);
} RlCommand;

extern const RlCommand rl_list_command;
extern const RlCommand rl_summary_command;
extern const RlCommand rl_record_command;
extern const RlCommand rl_symbol_command;
extern const RlCommand rl_table_command;
extern const RlCommand rl_loops_command;
extern const RlCommand rl_scaling_command;
extern const RlCommand rl_history_command;
extern const RlCommand rl_check_command;
extern const RlCommand rl_chart_command;
extern const RlCommand rl_slides_command;
