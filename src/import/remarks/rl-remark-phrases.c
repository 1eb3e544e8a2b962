#include "import/remarks/rl-remark-phrases.h"

typedef struct {
    RlWhy why;
    const char *phrase;
} Phrase;

/* In each table, the first phrase that is found wins. */
static const Phrase missed_loop[] = {
    {RL_WHY_TURNED_OFF, "explicitly disabled"},
    {RL_WHY_TURNED_OFF, "novector directive"},
    {RL_WHY_INNER_LOOP, "inner loop was already vectorized"},
    {RL_WHY_INNER_LOOP, "not inner loop"},
    {RL_WHY_INNER_LOOP, "multiple nested loops"},
    {RL_WHY_INNER_LOOP, "consecutive inner loops"},
    {RL_WHY_INNER_LOOP, "not the innermost loop"},
    {RL_WHY_ERRNO, "-fno-math-errno"},
    {RL_WHY_CALL, "statement clobbers memory"},
    {RL_WHY_CALL, "function is not vectorizable"},
    {RL_WHY_CALL, "call instruction cannot be vectorized"},
    {RL_WHY_CALL, "function call to"},
    {RL_WHY_CALL, "call to function"},
    {RL_WHY_CALL, "contains call"},
    {RL_WHY_FP_ORDER, "reorder floating-point"},
    {RL_WHY_FP_ORDER, "in-order (fold-left)"},
    {RL_WHY_FP_ORDER, "unsafe fp math"},
    {RL_WHY_DEPENDENCE, "unsafe dependent memory"},
    {RL_WHY_DEPENDENCE, "possible dependence between"},
    {RL_WHY_DEPENDENCE, "bad data dependence"},
    {RL_WHY_DEPENDENCE, "vector dependence"},
    {RL_WHY_DEPENDENCE, "data dependency"},
    {RL_WHY_ALIASING, "versioning for alias required"},
    {RL_WHY_ALIASING, "runtime alias check"},
    {RL_WHY_ALIASING, "run-time tests exceeds"},
    {RL_WHY_ALIASING, "reorder memory operations"},
    {RL_WHY_ALIASING, "cannot identify array bounds"},
    {RL_WHY_EARLY_EXIT, "number of loop iterations"},
    {RL_WHY_EARLY_EXIT, "number of iterations cannot be computed"},
    {RL_WHY_EARLY_EXIT, "iteration count cannot be computed"},
    {RL_WHY_EARLY_EXIT, "multiple exits"},
    {RL_WHY_EARLY_EXIT, "early exit"},
    {RL_WHY_EARLY_EXIT, "not countable"},
    {RL_WHY_CARRIED_VALUE, "could not be identified as reduction"},
    {RL_WHY_CARRIED_VALUE, "unsupported use in stmt"},
    {RL_WHY_CHEAP_MODEL, "would need to be peeled"},
    {RL_WHY_BRANCHES, "control flow"},
    {RL_WHY_BRANCHES, "switch statement"},
    {RL_WHY_UNPROFITABLE, "not beneficial"},
    {RL_WHY_UNPROFITABLE, "not profitable"},
    {RL_WHY_UNPROFITABLE, "unprofitable"},
    {RL_WHY_UNPROFITABLE, "not worthwhile"},
    {RL_WHY_UNPROFITABLE, "seems inefficient"},
    {RL_WHY_ACCESS, "complicated access pattern"},
    {RL_WHY_ACCESS, "not suitable for gather"},
    {RL_WHY_ACCESS, "not suitable for scatter"},
    {RL_WHY_ACCESS, "not suitable for strided"},
    /* These come from the last vector size that gcc tried, whatever stopped the first. */
    {RL_WHY_UNTOLD, "no vectype"},
    {RL_WHY_UNTOLD, "unsupported data-type"},
    {0},
};

static const Phrase vectorised_loop[] = {
    {RL_WHY_IN_ORDER, "in-order (fold-left)"},
    {RL_WHY_VECTOR_MATHS, "vectorized math library calls"},
    {RL_WHY_VERSIONED, "possible aliasing"},
    {RL_WHY_VERSIONED, "multiversioned for Data Dependence"},
    {0},
};

static const Phrase missed_call[] = {
    {RL_WHY_TOO_LARGE, "limit reached"},          {RL_WHY_TOO_LARGE, "too costly"},
    {RL_WHY_TOO_LARGE, "code size would grow"},   {RL_WHY_FORBIDDEN, "never be inlined"},
    {RL_WHY_FORBIDDEN, "function not inlinable"}, {0},
};

RlWhy rl_remark_find_why(const RlRemark *remark)
{
    const Phrase *table = NULL;
    if (remark->outcome == RL_REMARK_MISSED)
        table = remark->kind == RL_REMARK_LOOP ? missed_loop : missed_call;
    else if (remark->outcome == RL_REMARK_DONE && remark->kind == RL_REMARK_LOOP)
        table = vectorised_loop;
    for (; table && table->phrase; table++) {
        if (strstr(remark->words, table->phrase))
            return table->why;
    }
    return RL_WHY_UNKNOWN;
}
