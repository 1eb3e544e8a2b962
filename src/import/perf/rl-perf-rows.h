#pragma once

#include "model/code/rl-line-times.h"

typedef enum {
    /** Overhead, or Self beside Children. */
    RL_PERF_SHARE,
    RL_PERF_SAMPLES,
    RL_PERF_PERIOD,
    RL_PERF_N_AMOUNTS,
    RL_PERF_CHILDREN = RL_PERF_N_AMOUNTS,
    RL_PERF_MODULE,
    RL_PERF_SYMBOL,
    RL_PERF_THREAD,
    RL_PERF_LINE,
    RL_PERF_OTHER,
} RlPerfColumn;

#define RL_PERF_MAX_COLUMNS 64

/** The columns of a table that perf report printed. */
typedef struct {
    RlPerfColumn columns[RL_PERF_MAX_COLUMNS];
    guint n_columns;
    /** With --hierarchy, the last columns are levels: a line has the numbers and one of them. */
    guint n_levels;
    /** What -t put between cells; 0 for a tab or two spaces. */
    char separator;
    /** A group prints a number for each of its events in one cell, of which @event is read. */
    guint n_events;
    guint event;
} RlPerfLayout;

typedef struct {
    /** NAN without that column. */
    double amounts[RL_PERF_N_AMOUNTS];
    /** NULL without that column. */
    const char *module;
    const char *symbol;
    gboolean is_kernel;
    /** The id of the thread; 0 without that column. */
    int thread;
    /** The cell of the source line, or NULL. */
    char *line;
    /** Where the instruction is in the module's file, if the row is of one; else 0. */
    guint64 offset;
    /** As in RlLineTime, or none. */
    const RlFrame *frames;
    guint n_frames;
} RlPerfRow;

/** The rows above a line of --hierarchy. */
typedef struct {
    RlPerfRow rows[RL_PERF_MAX_COLUMNS];
    gsize indents[RL_PERF_MAX_COLUMNS];
    guint depth;
} RlPerfBranch;

/** Takes the columns from @comment, which is less its "#", if it holds the titles. */
gboolean rl_perf_layout_read_titles(RlPerfLayout *self, const char *comment);

/** Takes the columns from the first @row of a table that -q printed without titles. */
gboolean rl_perf_layout_infer(RlPerfLayout *self, const char *row, GError **error);

gboolean rl_perf_layout_has(const RlPerfLayout *self, RlPerfColumn column);

/** Whether @line has a symbol cell, which the lines of a call graph do not. */
gboolean rl_perf_is_row(const char *line);

/** Cuts @line up, and @row points into it. */
gboolean rl_perf_row_read(const RlPerfLayout *layout, char *line, RlPerfRow *row, GError **error);

/** The same for a line of --hierarchy that was indented so far. Only a symbol's sets row->symbol.
 */
gboolean rl_perf_branch_read(RlPerfBranch *self, const RlPerfLayout *layout, char *line,
                             gsize indent, RlPerfRow *row, GError **error);
