#pragma once

#include "chart/rl-canvas.h"

/** Finds the row that the view calls out, and takes room for its note from the area's right. */
void rl_callout_prepare(RlCanvas *canvas, RlComparison *comparison);

/** Highlights that row of the finished chart, and draws the note @text beside it. */
void rl_callout_draw(RlCanvas *canvas, const char *text);
