#pragma once

#include "analysis/rl-rows.h"
#include "model/rl-view.h"

/** The rows that a view shows: filtered, cut to the top ones, and expanded. */
typedef struct {
    /** Of RlRow. */
    GArray *rows;
    /** The RlRows that they point into. */
    GPtrArray *storage;
} RlSelection;

/** @overview holds the scope's times in the overview grouping, and must outlive the selection. */
RlSelection *rl_selection_new(const RlScope *scope, const RlChoices *choices,
                              const RlRows *overview);
void rl_selection_free(RlSelection *self);
