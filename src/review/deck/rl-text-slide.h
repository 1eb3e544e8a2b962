#pragma once

#include "chart/rl-chart.h"
#include "review/rl-slide.h"

/** Lays out a title, section or text slide. Long text shrinks, and is refused rather than cut. */
RlScene *rl_text_slide_lay_out(RlSlide *slide, const RlPage *page, GError **error);
