#pragma once

#include "analysis/rows/rl-rows.h"

/** How code is shared among the threads of its build. */
typedef enum {
    /** Or too little was measured to tell. */
    RL_SHARING_EVEN,
    /** On one thread of several. */
    RL_SHARING_SERIAL,
    /** On half of the build's threads or fewer. */
    RL_SHARING_FEW_THREADS,
    /** On most threads, of which some take far longer than others. */
    RL_SHARING_UNBALANCED,
    RL_N_SHARINGS,
} RlSharing;

/** How a whole row uses threads in one build. NAN where unknown. */
typedef struct {
    /** On the clock where that is measured, else as stated. */
    double time;
    /** The seconds that the row would take if all threads shared it evenly. */
    double even;
    /**
     * The seconds by which it exceeds that; never negative or NAN. Without the clock this is a
     * guess from @threads and @spread, fit for ranking but not for showing.
     */
    double hidden;
    RlSharing sharing;
    /** Whether only some of the row's time is shared in that way. */
    gboolean is_partial;
    /** The member that the next three belong to: the one that hides most, else the heaviest. */
    guint symbol;
    double slowest;
    /** The deviation of its time across threads, in seconds. It says nothing about confidence. */
    double spread;
    double threads;
    double build_threads;
    guint n_symbols;
} RlThreadUse;

/** Whether any of the builds has thread counts, slowest threads or spreads across threads. */
gboolean rl_threading_is_measured(const RlScope *scope);

/** @build counts the scope's builds. */
RlThreadUse rl_threading_read(const RlScope *scope, const RlRow *row, guint build);

/** The same in the build where @row hides the most, which is stored in @build unless NULL. */
RlThreadUse rl_threading_read_worst(const RlScope *scope, const RlRow *row, guint *build);
