#pragma once

#include "model/rl-build.h"

/** A line of a source file. */
typedef struct {
    /** As the compiler wrote it, less "a/.." parts; NULL if unknown. Equal ones share an address.
     */
    const char *file;
    /** From 1. With a file, 0 is code that the compiler made. */
    guint line;
    /** The inlined function that holds the line, or NULL if it is the symbol's own or unknown. */
    const char *function;
} RlFrame;

/** What one symbol spent on one line. The entries of a symbol add up to its time. */
typedef struct {
    /** As in RlSymbol. */
    const char *symbol;
    const char *module;
    /**
     * The line, and then those that it was inlined into, ending in the symbol's own. There is at
     * least one. Printed reports give only the first.
     */
    const RlFrame *frames;
    guint n_frames;
    /** In the unit of the report. */
    double time;
} RlLineTime;

/** The time of a run by source line, and any source text that was kept with it. */
typedef struct _RlLineTimes RlLineTimes;

/** NULL if the input has no lines. A build with repeats pools them, scaled to its medians. */
RlLineTimes *rl_build_get_line_times(RlBuild *self);

RlLineTimes *rl_line_times_ref(RlLineTimes *self);
void rl_line_times_unref(RlLineTimes *self);

guint rl_line_times_get_length(const RlLineTimes *self);
const RlLineTime *rl_line_times_get(const RlLineTimes *self, guint index);

/** The text that the line had when the run was recorded, or NULL if it was not kept. */
const char *rl_line_times_get_text(const RlLineTimes *self, const char *file, guint line);

/* For readers, until a build has it. */

RlLineTimes *rl_line_times_new(void);

/** Copies @entry, or adds its time to that of an equal one. */
void rl_line_times_add(RlLineTimes *self, const RlLineTime *entry);
void rl_line_times_keep_text(RlLineTimes *self, const char *file, guint line, const char *text);

/** NULL if none of @runs has lines. */
RlLineTimes *rl_line_times_new_pooled(RlBuild *const *runs, guint n_runs);

void rl_build_set_line_times(RlBuild *self, RlLineTimes *times);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLineTimes, rl_line_times_unref)
