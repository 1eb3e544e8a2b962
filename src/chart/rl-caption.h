#pragma once

#include "chart/rl-canvas.h"

/**
 * Frames a chart of @comparison. The view's own title replaces @headline. The subtitle is the
 * report's name, then @shown and @detail; the source line ends in @note. The last two may be NULL.
 */
void rl_caption_draw(RlCanvas *canvas, RlComparison *comparison, const char *headline,
                     const char *shown, const char *detail, const char *note);

/** Frames a chart of the comparison's rows, or says why there is nothing to chart. */
gboolean rl_caption_draw_for_rows(RlCanvas *canvas, RlComparison *comparison, const char *detail,
                                  GError **error);

/** A build's total and verdict: "31.9 s · 4.98× faster". */
char *rl_caption_dup_standing(const RlVerdict *verdict, guint build);
