#pragma once

#include "model/code/rl-detail.h"
#include "model/code/rl-remarks.h"

#define RL_MAX_LOOPS 200000U
#define RL_MAX_LOOP_RANGES 4096U

/** Lines @first to @last, from 1, of a file that is named as the input names it. */
typedef struct {
    const char *file;
    guint first;
    guint last;
} RlLineSpan;

typedef enum {
    /** It holds no loop. */
    RL_LOOP_INNERMOST,
    RL_LOOP_BETWEEN,
    RL_LOOP_OUTERMOST,
} RlLoopLevel;

typedef enum {
    /** In the report's unit, without nested loops or callees: the only time that adds up. */
    RL_LOOP_TIME,
    /** The same as a percentage of the run, which may have more digits. */
    RL_LOOP_COVERAGE,
    /** With nested loops. */
    RL_LOOP_INCLUSIVE_TIME,
    RL_LOOP_MAX_THREAD_TIME,
    RL_LOOP_THREADS,
    /** The percentage of instructions that are packed. */
    RL_LOOP_VECTOR_RATIO,
    /** The percentage of the vector registers' width that is used. */
    RL_LOOP_VECTOR_LENGTH_USE,
    /** Factors, as a static model estimates them. The first is if fully vectorised. */
    RL_LOOP_SPEEDUP,
    RL_LOOP_SPEEDUP_IF_FP_VECTORISED,
    RL_LOOP_SPEEDUP_IF_NO_SCALAR_INTEGER,
    RL_LOOP_SPEEDUP_IF_FP_ONLY,
    RL_N_LOOP_FIGURES,
} RlLoopFigure;

typedef enum {
    RL_VECTORISED_UNKNOWN,
    RL_VECTORISED_NO,
    RL_VECTORISED_YES,
} RlVectorised;

/** A loop as one compiler made it: a source loop's main part, its tail, or an inlined copy. */
typedef struct {
    /** The profiler's, such as "55", which means nothing in other builds. Empty if it has none. */
    const char *id;
    /** Those of the report's symbol that holds the loop; empty where the input does not say. */
    const char *module;
    const char *symbol;
    /** None without debug information. */
    const RlLineSpan *ranges;
    guint n_ranges;
    RlLoopLevel level;
    /** What the compiler says, which overrules the vector ratio. */
    RlVectorised claim;
    /** Loops of different editions are from different versions of their file. Usually 0. */
    guint edition;
    /** NAN where unknown. */
    double figures[RL_N_LOOP_FIGURES];
    /** The remark that makes the claim, or NULL. */
    const RlRemark *remark;
} RlBinaryLoop;

/** A loop without names, lines or figures. */
RlBinaryLoop rl_binary_loop_blank(void);

/** The loops of one run. It does not change once a run has it. */
typedef struct _RlLoopTable RlLoopTable;

/** The detail whose value is an RlLoopTable. */
extern const RlDetailKind rl_loop_table_detail;

RlLoopTable *rl_loop_table_new(void);
void rl_loop_table_free(RlLoopTable *self);

/** Copies @loop with its texts and ranges. The copy is for filling in until the next is added. */
RlBinaryLoop *rl_loop_table_add(RlLoopTable *self, const RlBinaryLoop *loop, GError **error);

/** The same, with the ranges that @lines lists as "file:first-last,file:line". */
RlBinaryLoop *rl_loop_table_add_at(RlLoopTable *self, const RlBinaryLoop *loop, const char *lines,
                                   GError **error);

guint rl_loop_table_get_length(const RlLoopTable *self);
RlBinaryLoop *rl_loop_table_get(const RlLoopTable *self, guint index);

/** Records why some loops or figures are missing. The first cause stays. */
void rl_loop_table_set_problem(RlLoopTable *self, const char *message);
const char *rl_loop_table_get_problem(const RlLoopTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlLoopTable, rl_loop_table_free)
