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

/** The same under @headline, with a source line that ends in @own_note unless that is NULL. */
gboolean rl_caption_draw_titled_rows(RlCanvas *canvas, RlComparison *comparison,
                                     const char *headline, const char *detail, const char *own_note,
                                     GError **error);

/** A build's total and verdict: "31.9 s · 4.98× faster". */
char *rl_caption_dup_standing(const RlVerdict *verdict, guint build);

/** Writes a build's verdict from @x on, in blue when faster and in orange when slower. */
void rl_caption_draw_outcome(RlCanvas *canvas, const RlVerdict *verdict, guint build, double x,
                             double y, double scale);

/** For the source line of a chart that shows a remainder. */
const char *rl_caption_get_remainder_note(void);
