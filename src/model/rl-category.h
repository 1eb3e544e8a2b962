#pragma once

#include <glib.h>

/** Whose code a symbol is. Charts list categories in this order. */
typedef enum {
    RL_CATEGORY_NONE = -1,
    RL_CATEGORY_APPLICATION,
    RL_CATEGORY_OPENMP,
    RL_CATEGORY_MPI,
    RL_CATEGORY_MATH,
    RL_CATEGORY_MEMORY,
    RL_CATEGORY_KERNEL,
    RL_CATEGORY_SYSTEM,
    RL_CATEGORY_UNKNOWN,
    RL_N_CATEGORIES,
} RlCategory;

/** The name in flags and data files, such as "openmp". */
const char *rl_category_get_id(RlCategory category);

/** The category with that id, or RL_CATEGORY_NONE. */
RlCategory rl_category_from_id(const char *id);

/** The row name, the same in every language: "OpenMP runtime". */
const char *rl_category_get_name(RlCategory category);

/** The translated row name. */
const char *rl_category_get_label(RlCategory category);

/** The translated name for the middle of a sentence: "the OpenMP runtime". */
const char *rl_category_get_phrase(RlCategory category);
