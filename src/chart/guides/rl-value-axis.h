#pragma once

#include "chart/rl-canvas.h"
#include "chart/rl-scale.h"

/** The height that an axis's labels need below the plot, in ems. */
#define RL_VALUE_AXIS_HEIGHT 1.6

/**
 * Draws the zero line from @top to @bottom, and round values below. Each has a grid line when
 * @gridded, which suits a plot with no text for the lines to cross.
 */
void rl_value_axis_draw(const RlScale *scale, RlCanvas *canvas, double top, double bottom,
                        const char *unit, gboolean gridded);

/** The same for values of @metric, in the unit that people see. */
void rl_value_axis_draw_for(const RlScale *scale, RlCanvas *canvas, double top, double bottom,
                            const RlMetric *metric, gboolean gridded);

/** The same with these RlTicks. A label that would touch the one before is left out. */
void rl_value_axis_draw_ticks(const RlScale *scale, const GArray *ticks, RlCanvas *canvas,
                              double top, double bottom, gboolean gridded);

/** Takes the left of the area for the labels of an upright @scale, and rules the rest up to @right.
 */
void rl_value_axis_draw_upright(const RlScale *scale, const GArray *ticks, RlCanvas *canvas,
                                double right);
