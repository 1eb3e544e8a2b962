#pragma once

#include "chart/guides/rl-color-scale.h"

typedef struct {
    /** Empty for a gap. */
    RlFigure value;
    /** A smaller line below it, where there is room; may be empty. */
    RlFigure detail;
    /** For the colour scale. */
    double quantity;
    gboolean is_bold;
} RlTile;

typedef struct {
    /** The heading of the rows that follow, with its colour; or NULL. */
    const char *group;
    RlColor color;
    const char *label;
    /** A muted word after the label, or NULL. */
    const char *tag;
    gboolean is_indented;
} RlTileRow;

/** A heatmap that is not one of a comparison's rows. */
typedef struct {
    const RlTileRow *rows;
    guint n_rows;
    /** Of strings. */
    GPtrArray *heads;
    /** Row by row. */
    const RlTile *tiles;
    RlColorScale colors;
} RlTiles;

/** Fills the canvas's area with the labels, the tiles and the legend. */
gboolean rl_tiles_draw(const RlTiles *self, RlCanvas *canvas, GError **error);
