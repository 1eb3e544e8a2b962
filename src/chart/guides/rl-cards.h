#pragma once

#include "chart/rl-canvas.h"

/** The height that @takeaways, of RlTakeaway, need side by side across the area. */
double rl_cards_measure(const RlCanvas *canvas, const GArray *takeaways);

void rl_cards_draw(RlCanvas *canvas, const GArray *takeaways, RlRect strip);
