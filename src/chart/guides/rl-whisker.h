#pragma once

#include "analysis/verdict/rl-spread.h"
#include "chart/guides/rl-value-axis.h"

/** Draws @range, unless it is NAN, along @middle with caps of that @height. */
void rl_whisker_draw(RlCanvas *canvas, const RlScale *axis, RlRange range, double middle,
                     double height);

/** What whiskers show, for a caption. */
const char *rl_whisker_get_note(void);
