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

/** Draws grid lines from @top to @bottom at round values, and their labels below. */
void rl_value_axis_draw(const RlValueAxis *self, RlCanvas *canvas, double top, double bottom,
                        const char *unit);

/** A round number with no more decimals than it has: "2.5 s". Zero has no unit. */
char *rl_tick_label(double value, const char *unit);
