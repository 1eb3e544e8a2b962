#pragma once

#include "model/view/rl-kind.h"

typedef enum {
    RL_GROUPING_OVERVIEW,
    RL_GROUPING_FUNCTION,
    RL_GROUPING_SYMBOL,
    RL_GROUPING_MODULE,
    RL_GROUPING_CATEGORY,
    RL_GROUPING_LOOP,
    RL_N_GROUPINGS,
} RlGrouping;

typedef enum {
    /** Change for time, value for any other metric. */
    RL_COLORING_AUTO,
    RL_COLORING_CHANGE,
    RL_COLORING_RATIO,
    RL_COLORING_VALUE,
} RlColoring;

/** Names run from A to Z, numbers from the largest down. */
typedef enum {
    /** What matters most to the kind of chart comes first. */
    RL_SORT_WEIGHT,
    RL_SORT_NAME,
    RL_SORT_VALUE,
    RL_SORT_CHANGE,
    RL_SORT_RATIO,
} RlSort;

#define RL_TYPE_SORT (rl_sort_get_type())
#define RL_TYPE_GROUPING (rl_grouping_get_type())
#define RL_TYPE_COLORING (rl_coloring_get_type())

GType rl_grouping_get_type(void);
GType rl_coloring_get_type(void);
GType rl_sort_get_type(void);

/** The name of @value in flags and files. */
const char *rl_enum_get_nick(GType type, int value);

/** The value named @nick; the error lists the names that exist. */
gboolean rl_enum_parse(GType type, const char *nick, int *value, GError **error);
