#pragma once

#include "chart/rl-canvas.h"

typedef struct {
    RlColor color;
    const char *label;
    /** Muted text after the label, or NULL. */
    const char *detail;
} RlLegendItem;

/** Flows swatches across the top of the canvas's area, and takes that strip. */
void rl_legend_draw(RlCanvas *canvas, const RlLegendItem *items, guint n_items);

/** The same for the builds of @comparison, with totals and verdicts; FALSE if they are too many. */
gboolean rl_legend_draw_builds(RlCanvas *canvas, RlComparison *comparison);
