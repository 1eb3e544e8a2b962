#pragma once

#include "chart/rl-canvas.h"

/** Shares @width among @n_columns. On screen none is narrower than @least ems: they scroll. */
RlSpan rl_grid_share_width(const RlCanvas *canvas, guint n_columns, double width, double least);

/** The box of a cell among the scene's rows and columns, less the gap to its neighbours. */
RlRect rl_grid_get_cell(const RlCanvas *canvas, guint row, guint column);
