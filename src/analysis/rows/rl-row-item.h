#pragma once

#include "analysis/rows/rl-comparison.h"

/** One row of a comparison as an object, made when a list widget asks for it. */
#define RL_TYPE_ROW_ITEM (rl_row_item_get_type())
G_DECLARE_FINAL_TYPE(RlRowItem, rl_row_item, RL, ROW_ITEM, GObject)

RlRowItem *rl_row_item_new(RlComparison *comparison, guint index);
const RlRow *rl_row_item_get_row(RlRowItem *self);
