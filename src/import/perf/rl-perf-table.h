#pragma once

#include "import/perf/rl-perf-rows.h"
#include "model/rl-build.h"

/** The table of one event, or one group of them, in what perf report printed. */
typedef struct {
    /** The event that the rows count, less its modifiers; NULL when no comment names it. */
    char *event;
    /** The kind of core that counted it, such as "cpu_atom", or NULL. */
    char *counter;
    RlSampling sampling;
    /** How much of it was recorded, or NAN. */
    double event_count;
    /** How many samples that took, rounded down to as little as one digit, or NAN. */
    double n_samples;
    /** The module of every row, when --dsos chose one. */
    const char *module;
    RlPerfLayout layout;
    /** RlPerfRow */
    GArray *rows;
} RlPerfTable;

/** All that perf printed. Its strings point into the text, or into @strings. */
typedef struct {
    GPtrArray *tables;
    /** From --header, or NULL. */
    const char *host;
    const char *processor;
    const char *version;
    /** As in "2026-03-14 09:05:00", or empty. */
    char date[sizeof "2026-03-14 09:05:00"];
    /** Seconds from the first sample to the last, or NAN. */
    double duration;
    double n_lost_samples;
    GStringChunk *strings;
    GPtrArray *frames;
} RlPerfOutput;

RlPerfOutput *rl_perf_output_new(void);

/** Adds a table of @event, as perf spells it, whose rows have samples, a period and a thread. */
RlPerfTable *rl_perf_output_add_table(RlPerfOutput *self, const char *event);

/** Takes what a line of the header, less its "#", states. */
void rl_perf_output_read_fact(RlPerfOutput *self, char *comment);

/** A copy of @text, or NULL, that lasts as long as @self. Equal ones share an address. */
const char *rl_perf_output_keep(RlPerfOutput *self, const char *text);

/** Gives @row a copy of @frames. */
void rl_perf_output_set_frames(RlPerfOutput *self, RlPerfRow *row, const RlFrame *frames,
                               guint n_frames);

/** Whether @text is "file:line", which is cut up into @frame. */
gboolean rl_perf_read_source_line(char *text, RlFrame *frame);

/** Cuts @text up. There is at least one table. On failure @line is where, or 0. */
RlPerfOutput *rl_perf_output_parse(char *text, guint *line, GError **error);
void rl_perf_output_free(RlPerfOutput *self);

/** Whether @event counts nanoseconds of CPU time. */
gboolean rl_perf_event_is_clock(const char *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlPerfOutput, rl_perf_output_free)
