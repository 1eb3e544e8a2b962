#pragma once

#include "chart/rl-canvas.h"

/** Takes room for the notes of the page's annotations from the area's right, once. */
void rl_callout_prepare(RlCanvas *canvas);

/** Highlights what is annotated on the finished chart, and draws the notes beside it. */
void rl_callout_draw(RlCanvas *canvas, RlChartSubject *subject);

/** Whether both point to the same thing, whatever they say. */
gboolean rl_callout_anchors_equal(const RlAnnotation *a, const RlAnnotation *b);

gboolean rl_callout_has_anchor(const RlAnnotation *annotation);
