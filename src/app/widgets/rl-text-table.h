#pragma once

#include "render/tables/rl-table-grid.h"

#include <adwaita.h>

/** Shows the cells of an RlTableGrid. "edited" (index of the cell, text) is the user's change. */
#define RL_TYPE_TEXT_TABLE (rl_text_table_get_type())
G_DECLARE_FINAL_TYPE(RlTextTable, rl_text_table, RL, TEXT_TABLE, AdwBin)

/** Before the first grid: lets the user edit all columns but the first. Its grids all have the same
 * columns. */
void rl_text_table_allow_edits(RlTextTable *self);

/** Takes @grid, which may be NULL. */
void rl_text_table_set(RlTextTable *self, RlTableGrid *grid);

const RlTableGrid *rl_text_table_get(RlTextTable *self);
