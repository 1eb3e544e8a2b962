#pragma once

#include "chart/rl-canvas.h"

/** Takes room for the notes of the page's annotations from the area's right. */
void rl_callout_prepare(RlCanvas *canvas);

/** Highlights the annotated rows and cells of the finished chart, and draws the notes beside them.
 */
void rl_callout_draw(RlCanvas *canvas, RlComparison *comparison);
