#pragma once

#include "model/rl-report.h"
#include "symbols/rl-symbol.h"

/** What the rules make of one symbol. */
typedef struct {
    /** Empty unless the kind is RL_SYMBOL_NAMED. */
    const char *function;
    RlSymbolKind kind;
    RlCategory category;
} RlReduced;

typedef struct {
    /** One for each symbol. */
    RlReduced *symbols;
    /*< private >*/
    GPtrArray *strings;
} RlReduction;

/** Applies the rules to every symbol of @report, on several cores if there are many. */
RlReduction rl_reduction_of(RlReport *report);
void rl_reduction_clear(RlReduction *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlReduction, rl_reduction_clear)
