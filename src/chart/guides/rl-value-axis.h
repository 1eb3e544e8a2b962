#pragma once

#include "chart/rl-canvas.h"

/** A linear, horizontal scale. */
typedef struct {
    double low;
    double high;
    double x;
    double width;
} RlValueAxis;

/** The height that an axis's labels need below the plot, in ems. */
#define RL_VALUE_AXIS_HEIGHT 1.6

static inline double rl_value_axis_place(const RlValueAxis *self, double value)
{
    return self->x + self->width * (value - self->low) / (self->high - self->low);
}

/**
 * Draws the zero line from @top to @bottom, and round values below. Each has a grid line when
 * @gridded, which suits a plot with no text for the lines to cross.
 */
void rl_value_axis_draw(const RlValueAxis *self, RlCanvas *canvas, double top, double bottom,
                        const char *unit, gboolean gridded);

/** A round number with no more decimals than it has: "2.5 s". Zero has no unit. */
char *rl_tick_label(double value, const char *unit);
