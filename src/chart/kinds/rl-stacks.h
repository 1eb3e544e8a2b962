#pragma once

#include "chart/kinds/rl-stack-parts.h"
#include "chart/rl-canvas.h"

/** What the stacks show, with its unit: "Total time (s) by category". */
char *rl_stacks_dup_subject(const RlStackParts *parts);

/** Names the parts that no bar has room to name, and the tie band. */
void rl_stacks_draw_legend(RlCanvas *canvas, const RlStackParts *parts);

/** Draws one bar a build in the canvas's area, and takes as much of its top as that needs. */
gboolean rl_stacks_draw(RlCanvas *canvas, const RlStackParts *parts, GError **error);

char *rl_stacks_describe(RlComparison *comparison, const RlStackParts *parts,
                         const RlRegion *region);
