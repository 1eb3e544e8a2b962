#pragma once

#include "base/rl-format.h"
#include "chart/rl-canvas.h"

/** From a change, a ratio or a value to a colour. */
typedef struct {
    /** Never RL_COLORING_AUTO. */
    RlColoring coloring;
    /** The change, ratio or value at the end of the scale, in @unit. */
    double limit;
    /** Whether larger is better, which puts it at the blue end. */
    gboolean reversed;
    /** Whether values spread out by their square root. Changes and ratios always do. */
    gboolean root;
    const char *unit;
    const char *low_label;
    const char *high_label;
} RlColorScale;

RlColorScale rl_color_scale_for(RlComparison *comparison);

/** The end of a scale of changes or values that reaches @value. */
double rl_color_scale_round_limit(double value);

/** The quantity that colours a cell, or NAN for a cell with no colour. */
double rl_color_scale_read(const RlColorScale *self, RlComparison *comparison, const RlRow *row,
                           guint build);

RlColor rl_color_scale_map(const RlColorScale *self, const RlTheme *theme, double quantity);

/** The height that rl_color_scale_draw_legend() needs, in ems. */
#define RL_COLOR_LEGEND_HEIGHT 3.4

void rl_color_scale_draw_legend(const RlColorScale *self, RlCanvas *canvas, RlRect strip);
