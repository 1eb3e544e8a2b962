#pragma once

#include <glib.h>

/** What is known about how a build was made and run. */
typedef enum {
    RL_FACT_COMPILER,
    RL_FACT_FLAGS,
    RL_FACT_PROGRAM,
    RL_FACT_PROCESSOR,
    RL_FACT_HOST,
    RL_FACT_PROCESSES,
    RL_FACT_THREADS,
    RL_FACT_PROFILER,
    RL_FACT_DATE,
    /** "weak" where the problem grows with the threads. */
    RL_FACT_SCALING,
    RL_N_FACTS,
} RlFact;

/** A dimension is a fact that runs can be compared along. */
typedef enum {
    RL_DIMENSION_NONE,
    RL_DIMENSION_NAME,
    /** A count, from 1. */
    RL_DIMENSION_NUMBER,
    /** "2026-03-14", which a time of day may follow as in ISO 8601. */
    RL_DIMENSION_DATE,
} RlDimensionType;

/** What a run states for a fact. */
typedef struct {
    /** As stated, or NULL. */
    const char *text;
    /** A count, or a date's seconds since 1970; NAN for a name, and for text that is neither. */
    double number;
} RlValue;

/** The name in data files, such as "flags". */
const char *rl_fact_get_id(RlFact fact);
const char *rl_fact_get_label(RlFact fact);
RlDimensionType rl_fact_get_dimension_type(RlFact fact);

/** Borrows @text, which may be NULL. A date without a time zone is in UTC. */
RlValue rl_fact_read(RlFact fact, const char *text);

/** Numbers and dates in rising order, then names, then what is not stated. */
int rl_value_compare(const RlValue *a, const RlValue *b);
