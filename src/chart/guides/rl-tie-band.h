#pragma once

#include "chart/guides/rl-legend.h"
#include "chart/guides/rl-value-axis.h"

/** The largest total that ties with the baseline's. */
double rl_tie_band_get_high(const RlVerdict *verdict);

RlColor rl_tie_band_get_color(const RlTheme *theme);

/** For a legend: "Within 3% of orig: a tie". */
char *rl_tie_band_dup_label(const RlVerdict *verdict);

/** Shades the totals that tie with the baseline's across @row, around that row's @bar. */
void rl_tie_band_draw(RlCanvas *canvas, const RlVerdict *verdict, const RlScale *axis, RlRect row,
                      RlRect bar);
