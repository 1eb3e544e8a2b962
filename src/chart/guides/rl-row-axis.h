#pragma once

#include "chart/rl-canvas.h"

/** How tall a row may be, in pixels. */
typedef struct {
    /** The least on a page that must hold every row. */
    double smallest;
    /** The least on screen, where rows scroll instead. */
    double comfortable;
    double largest;
} RlPitch;

/** Shares the height of the canvas's area among @n_rows, and records the result in the scene. */
gboolean rl_row_axis_fit(RlCanvas *canvas, guint n_rows, RlPitch pitch, GError **error);

/** The strip of the area that belongs to row @index, which must be among those shown. */
RlRect rl_row_axis_get_band(const RlCanvas *canvas, guint index);

/** Where the last row shown ends. */
double rl_row_axis_get_bottom(const RlCanvas *canvas);

/** Text of up to @scale times the ordinary size, made smaller to fit a line @height tall. */
double rl_row_axis_fit_text(const RlCanvas *canvas, double scale, double height);

/** The most that rl_row_axis_draw_labels() will take, whatever the rows' height. */
double rl_row_axis_measure_labels(const RlCanvas *canvas, RlComparison *comparison, double share);

/** Enlarges the canvas's text as far as @n_ems fit its height and the labels @share of its width.
 */
void rl_row_axis_enlarge(RlCanvas *canvas, RlComparison *comparison, double n_ems, double share);

/** Names the rows shown in a strip that it takes from the left of the area, up to @share of it. */
void rl_row_axis_draw_labels(RlCanvas *canvas, RlComparison *comparison, double share);

/** The same in a strip that also holds other labels, @least pixels wide. */
void rl_row_axis_draw_wide_labels(RlCanvas *canvas, RlComparison *comparison, double share,
                                  double least);

/** How far into its strip the name of a top row starts. */
double rl_row_axis_get_indent(const RlCanvas *canvas);
