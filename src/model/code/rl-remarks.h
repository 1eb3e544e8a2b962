#pragma once

/* What a compiler says that it did with the loops and calls of one build. */

#include <glib.h>

typedef enum {
    /** About vectorising a loop. */
    RL_REMARK_LOOP,
    /** About inlining a call. */
    RL_REMARK_CALL,
} RlRemarkKind;

typedef enum {
    RL_REMARK_MISSED,
    /** Vectorised, or inlined. */
    RL_REMARK_DONE,
    /** The loop is gone: it became a call such as memset(), or was unrolled in full. */
    RL_REMARK_REPLACED,
} RlRemarkOutcome;

/** Why it was missed, or what qualifies a success. Of several, the one listed first is kept. */
typedef enum {
    RL_WHY_UNKNOWN,
    RL_WHY_TURNED_OFF,
    RL_WHY_INNER_LOOP,
    RL_WHY_ERRNO,
    RL_WHY_CALL,
    RL_WHY_FP_ORDER,
    RL_WHY_DEPENDENCE,
    RL_WHY_ALIASING,
    RL_WHY_EARLY_EXIT,
    RL_WHY_CARRIED_VALUE,
    RL_WHY_CHEAP_MODEL,
    RL_WHY_BRANCHES,
    RL_WHY_UNPROFITABLE,
    RL_WHY_ACCESS,
    RL_WHY_UNTOLD,
    /* Of a vectorised loop. */
    RL_WHY_IN_ORDER,
    RL_WHY_VECTOR_MATHS,
    RL_WHY_VERSIONED,
    /* Of a call. */
    RL_WHY_TOO_LARGE,
    RL_WHY_FORBIDDEN,
    RL_N_WHYS
} RlWhy;

/** All that the compiler says of one loop, in one function, or of one call. */
typedef struct {
    RlRemarkKind kind;
    RlRemarkOutcome outcome;
    RlWhy why;
    /** As the compiler spells it, less any "..". "" if it names none, as NVHPC does. */
    const char *file;
    guint line;
    /** 0 if unknown. */
    guint column;
    /** The last line that the compiler's words place in the loop; at least @line. */
    guint last_line;
    /** The source function that it was compiled into, named as rows are. "" if unknown. */
    const char *function;
    /** The function called, or whose call stops vectorisation. "" if unknown. */
    const char *callee;
    /** The compiler's own words, one message a line. */
    const char *words;
} RlRemark;

/** Remarks in the order of their files' names and lines. They never change, so threads share them.
 */
typedef struct _RlRemarks RlRemarks;

RlRemarks *rl_remarks_ref(RlRemarks *self);
void rl_remarks_unref(RlRemarks *self);

/** @self may be NULL, for none. */
guint rl_remarks_get_count(const RlRemarks *self);
const RlRemark *rl_remarks_get(const RlRemarks *self, guint index);

/** Those on lines @first to @last of @file, as an array of `const RlRemark *`. */
GPtrArray *rl_remarks_find(const RlRemarks *self, RlRemarkKind kind, const char *file, guint first,
                           guint last);

/** Whether two spellings of a path can be one file: the shorter ends the longer. */
gboolean rl_remark_is_same_file(const char *file, const char *other);

/** For function names. They pass over template arguments, which gcc gives as "T" or leaves out. */
guint rl_remark_hash_name(gconstpointer name);
gboolean rl_remark_is_same_name(gconstpointer name, gconstpointer other);

/** Gathers remarks. Those about one loop or call become one, whichever files they come from. */
typedef struct _RlRemarksBuilder RlRemarksBuilder;

RlRemarksBuilder *rl_remarks_builder_new(void);
void rl_remarks_builder_free(RlRemarksBuilder *self);

/** Copies @remark, whose texts may be NULL. Fails past RL_MAX_REMARKS. */
gboolean rl_remarks_builder_add(RlRemarksBuilder *self, const RlRemark *remark, GError **error);
RlRemarks *rl_remarks_builder_finish(RlRemarksBuilder *self);

#define RL_MAX_REMARKS 1000000U

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRemarks, rl_remarks_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRemarksBuilder, rl_remarks_builder_free)
