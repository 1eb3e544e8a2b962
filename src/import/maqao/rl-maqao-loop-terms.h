#pragma once

#include "import/rl-tree.h"
#include "model/code/rl-loop-table.h"

/* What MAQAO's tables and pages of loops have in common. */

RlLoopLevel rl_maqao_read_loop_level(const char *text);

/** The figure of CQA's that a column with this title holds, or RL_N_LOOP_FIGURES. */
RlLoopFigure rl_maqao_find_static_figure(const char *title);

/** Of a range, "5.00 - 6.50", reads the end that CQA's own tables give. */
gboolean rl_maqao_read_loop_figure(const char *cell, double *value, GError **error);

/** Lets analysis read the source of the loops of @run, whose result is at @path. */
void rl_maqao_offer_loop_source(RlBuild *run, RlTree *tree, const char *path);
