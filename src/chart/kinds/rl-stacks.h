#pragma once

#include "chart/rl-canvas.h"

/** Frames a chart of each build's total by category. */
void rl_stacks_draw_caption(RlCanvas *canvas, RlComparison *comparison);

void rl_stacks_draw_legend(RlCanvas *canvas, RlComparison *comparison);

/** Draws one bar a build in the canvas's area, and takes as much of its top as that needs. */
gboolean rl_stacks_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);

/** What the stacks show, with its unit: "Total time (s) by category". */
char *rl_stacks_dup_subject(const RlVerdict *verdict);

char *rl_stacks_describe(RlChartSubject *subject, const RlRegion *region);
