#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "chart/rl-palette.h"

#define RL_MOST_STACK_PARTS (RL_N_CATEGORIES + 1)

/** What each build's total is divided into. The last part is whatever the others leave. */
typedef struct {
    const RlVerdict *verdict;
    guint n_parts;
    const RlRow *rows[RL_MOST_STACK_PARTS];
    /** Whether the rows are every category; else they are the cause and the heaviest others. */
    gboolean are_categories;
    gboolean starts_with_cause;
} RlStackParts;

RlStackParts rl_stack_parts_by_category(RlComparison *comparison);

/** The headline's cause first. By category where there is no row to tell of. */
RlStackParts rl_stack_parts_by_cause(RlComparison *comparison);

/** Negative for the last part, where the others exceed the total. */
double rl_stack_parts_get_time(const RlStackParts *self, guint part, guint build);

char *rl_stack_parts_dup_label(const RlStackParts *self, guint part);
RlColor rl_stack_parts_get_color(const RlStackParts *self, guint part, const RlTheme *theme);
