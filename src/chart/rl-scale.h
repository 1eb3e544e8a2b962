#pragma once

#include "base/rl-format.h"
#include "chart/rl-scene.h"

typedef enum {
    RL_SCALE_LINEAR,
    /** For positive values. Ticks are powers of two, as suits thread counts, or of ten. */
    RL_SCALE_LOG2,
    RL_SCALE_LOG10,
    /** Seconds since 1970. Ticks follow the calendar, in UTC. */
    RL_SCALE_TIME,
    /** Equal bands for the indexes from low up to, but without, high. It has no ticks of its own.
     */
    RL_SCALE_BAND,
} RlScaleKind;

/** Maps values to pixels along one direction. A negative length runs up, or leftwards. */
typedef struct {
    double low;
    double high;
    double start;
    double length;
    RlScaleKind kind;
} RlScale;

typedef struct {
    double value;
    RlFigure label;
} RlTick;

/** The bands that @span shows, from the pixel @start on. */
RlScale rl_scale_for_span(const RlSpan *span, double start);

/** The pixel of @value, or the middle of its band. NAN where it has none, as zero on a log scale.
 */
double rl_scale_place(const RlScale *self, double value);

/** The pixel at which band @index starts. */
double rl_scale_get_band_start(const RlScale *self, guint index);

/** Widens a linear or log scale to the ticks around it, of which there are about @most. */
void rl_scale_round_out(RlScale *self, double most);

/** RlTicks at round values, in rising order, with at most @most steps between low and high. */
GArray *rl_scale_list_ticks(const RlScale *self, double most, const char *unit);

/** A round number with no more decimals than it has: "2.5 s". Zero has no unit. */
char *rl_tick_label(double value, const char *unit);
