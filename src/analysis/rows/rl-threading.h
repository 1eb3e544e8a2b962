#pragma once

#include "analysis/rows/rl-rows.h"

/** How a symbol's work is shared among the threads of its build. */
typedef enum {
    /** Or too little was measured to tell. */
    RL_SHARING_EVEN,
    /** On one thread of several. */
    RL_SHARING_SERIAL,
    /** On half of the build's threads or fewer. */
    RL_SHARING_FEW_THREADS,
    /** On most threads, of which the slowest takes far longer than the time column says. */
    RL_SHARING_UNBALANCED,
} RlSharing;

/**
 * How a row uses threads in one build. Thread figures do not add up across symbols, so all of them
 * belong to one member: the one that hides the most time, or the heaviest where that is a trifle.
 * NAN where unknown.
 */
typedef struct {
    /** Seconds in the time column, which averages over every thread of the build. */
    double time;
    /** Seconds on the slowest thread. */
    double slowest;
    /** The deviation of the time across threads, in seconds. It says nothing about confidence. */
    double spread;
    double threads;
    /** The most threads that any symbol of the build runs on. */
    double build_threads;
    /**
     * Seconds that the slowest thread takes beyond @time; never negative or NAN. Where @slowest is
     * unknown this is a guess from @threads and @spread, fit for ranking but not for showing.
     */
    double hidden;
    RlSharing sharing;
    /** The member's index in the report, and how many members the row has in this build. */
    guint symbol;
    guint n_symbols;
} RlThreadUse;

/** Reads the thread metrics of a scope's builds, whatever its metric. */
typedef struct _RlThreading RlThreading;

/** What @scope points to must outlive the result. */
RlThreading *rl_threading_new(const RlScope *scope);
void rl_threading_free(RlThreading *self);

/** Whether any of the builds has @metric: the slowest thread's time, threads or time deviation. */
gboolean rl_threading_has(const RlThreading *self, RlKnownMetric metric);

/** Whether any of the builds has any of the three. */
gboolean rl_threading_is_measured(const RlThreading *self);

/** @build counts the scope's builds. */
RlThreadUse rl_threading_read(const RlThreading *self, const RlRow *row, guint build);

/** The same in the build where @row hides the most, which is stored in @build unless NULL. */
RlThreadUse rl_threading_read_worst(const RlThreading *self, const RlRow *row, guint *build);

gboolean rl_threading_counts_differ(const RlThreading *self, guint one, guint other);

/**
 * Whether most of @row's change between two builds only comes of their thread counts: the time
 * column averages over all threads, so code on few of them shrinks when idle ones are added.
 */
gboolean rl_threading_is_diluted(const RlThreading *self, const RlRow *row, guint one, guint other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlThreading, rl_threading_free)
