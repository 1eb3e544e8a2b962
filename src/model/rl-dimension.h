#pragma once

#include "model/rl-fact.h"

/** What runs can be compared along, from the widest to the narrowest. */
typedef enum {
    /** What tells runs apart and is none of the others, such as the program or its input. */
    RL_BY_CASE,
    RL_BY_DATE,
    RL_BY_MACHINE,
    RL_BY_PROCESSES,
    /** Over all processes. */
    RL_BY_THREADS,
    RL_BY_COMPILER,
    RL_BY_FLAGS,
    RL_BY_BUILD,
    RL_N_DIMENSIONS,
} RlDimension;

/** A set of dimensions is a union of these. */
#define RL_ALONG(dimension) (1U << (dimension))

/** The name in flags, layouts and files, such as "threads". */
const char *rl_dimension_get_id(RlDimension dimension);
const char *rl_dimension_get_label(RlDimension dimension);
RlDimensionType rl_dimension_get_type(RlDimension dimension);

/** The fact that states it, or RL_N_FACTS. */
RlFact rl_dimension_get_fact(RlDimension dimension);

/** The dimension that @word names, as "threads" or "Ranks" do; else RL_N_DIMENSIONS. */
RlDimension rl_dimension_find(const char *word);

/** Their ids, as an array of strings. */
GPtrArray *rl_dimensions_list_ids(void);

/** Borrows @text, which may be NULL. */
RlValue rl_dimension_read(RlDimension dimension, const char *text);

/** For people: "8 threads", "gcc". */
char *rl_dimension_dup_label(RlDimension dimension, RlValue value);
