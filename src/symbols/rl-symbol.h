#pragma once

#include "model/rl-category.h"

typedef enum {
    /** The name tells the source function. */
    RL_SYMBOL_NAMED,
    /** A region or task that the compiler numbered without naming its function. */
    RL_SYMBOL_REGION,
    /** A bare address, a linker stub or a profiler's placeholder. */
    RL_SYMBOL_UNNAMED,
} RlSymbolKind;

/**
 * Replaces the contents of @function with the source function behind @name, which is the same
 * whichever compiler made the symbol. It is left empty unless the kind is RL_SYMBOL_NAMED.
 * An unknown @module is "".
 */
RlSymbolKind rl_symbol_reduce(const char *name, const char *module, GString *function);

/** The category of @name, given the @function that rl_symbol_reduce() made of it. */
RlCategory rl_symbol_categorise(const char *name, const char *function, const char *module);

/** @name for a chart: template arguments become "<…>" and parameters "(…)". */
char *rl_symbol_abbreviate(const char *name);
