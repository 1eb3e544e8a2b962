#pragma once

/* Where the parsers put remarks. It drops the noise, names functions as rows are named, and finds
 * the reason in the compiler's words. */

#include "model/code/rl-remarks.h"

typedef struct {
    RlRemarksBuilder *builder;
    /** Source functions by symbol. */
    GHashTable *functions;
    /** How many remarks were offered, with those that were dropped. */
    guint n_offered;
    /** Once set, nothing more is added. */
    GError *error;
} RlRemarkSink;

RlRemarkSink rl_remark_sink_start(void);
void rl_remark_sink_clear(RlRemarkSink *self);

/** The texts of @remark are as the compiler wrote them, or NULL. Its `why` is ignored. */
void rl_remark_sink_add(RlRemarkSink *self, const RlRemark *remark);

/** Where a message belongs. The texts may be NULL. */
typedef struct {
    const char *file;
    guint line;
    guint column;
    const char *function;
} RlRemarkPlace;

void rl_remark_sink_add_loop(RlRemarkSink *self, const RlRemarkPlace *place,
                             RlRemarkOutcome outcome, const char *words, guint last_line);
void rl_remark_sink_add_call(RlRemarkSink *self, const RlRemarkPlace *place,
                             RlRemarkOutcome outcome, const char *words, const char *caller,
                             const char *callee);

/** A message that waits for a later one. It owns its texts, and is empty without `words`. */
typedef struct {
    RlRemarkPlace place;
    char *words;
} RlHeldMessage;

void rl_held_message_set(RlHeldMessage *self, const RlRemarkPlace *place, const char *words);
void rl_held_message_clear(RlHeldMessage *self);

/** The line of @inner if it can lie in the loop at @loop, else that of @loop. */
guint rl_remark_place_reach(const RlRemarkPlace *loop, const RlRemarkPlace *inner);

/** The line or column at the start of @text; 0 if there is none. */
guint rl_remark_read_number(const char *text);

/** Cuts "FILE:LINE:COLUMN: TAG MESSAGE" in place, and gives the message. NULL without @tag. */
char *rl_remark_split_line(char *line, const char *tag, RlRemarkPlace *place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlRemarkSink, rl_remark_sink_clear)
