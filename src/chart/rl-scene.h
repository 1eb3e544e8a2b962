#pragma once

#include "chart/rl-palette.h"
#include "chart/rl-typesetter.h"

typedef struct {
    double x;
    double y;
    double width;
    double height;
} RlRect;

typedef enum {
    RL_MARK_RECT,
    /** From the top left of its box to the bottom right. */
    RL_MARK_LINE,
    /** Fills its box, pointing right or down. */
    RL_MARK_ARROW_RIGHT,
    RL_MARK_ARROW_DOWN,
    /** Evenly spaced colours from left to right. */
    RL_MARK_GRADIENT,
    /** The box is as wide as the text; its y is the baseline. */
    RL_MARK_TEXT,
} RlMarkKind;

/** Which edge of a text stays put when a viewer substitutes its font. */
typedef enum {
    RL_ANCHOR_START,
    RL_ANCHOR_MIDDLE,
    RL_ANCHOR_END,
} RlAnchor;

#define RL_GRADIENT_STOPS 9

typedef struct {
    RlMarkKind kind;
    RlRect box;
    RlColor color;
    /** The width of a line or an outline; a rectangle with none is filled. */
    double stroke;
    double radius;
    RlColor stops[RL_GRADIENT_STOPS];
    const char *text;
    RlFont font;
    RlAnchor anchor;
} RlMark;

/** An area that stands for a row, a column or their cell; the other index is then -1. */
typedef struct {
    RlRect box;
    int row;
    int column;
    /** For a part of a build's total that is no row: which one, as its kind of chart counts. */
    gboolean is_part;
    int part;
} RlRegion;

/** The part of a run of rows or columns that a scene shows. */
typedef struct {
    guint first;
    guint n_shown;
    guint n_total;
    double pitch;
} RlSpan;

/** A chart as plain marks, in pixels, in drawing order. */
typedef struct {
    double width;
    double height;
    RlColor background;
    char *title;
    char *description;
    GArray *marks;
    GArray *regions;
    RlSpan rows;
    RlSpan columns;
    GStringChunk *strings;
} RlScene;

RlScene *rl_scene_new(double width, double height, RlColor background);
void rl_scene_free(RlScene *self);

/** Copies the mark's text, with control characters as spaces. */
void rl_scene_add_mark(RlScene *self, RlMark mark);
void rl_scene_add_region(RlScene *self, RlRect box, int row, int column);
void rl_scene_add_part(RlScene *self, RlRect box, int column, int part);

/** The last region added that holds the point, or NULL. */
const RlRegion *rl_scene_pick(const RlScene *self, double x, double y);
const RlRegion *rl_scene_find_region(const RlScene *self, int row, int column);

/** The box around all the regions of @row; FALSE if it has none. */
gboolean rl_scene_find_row(const RlScene *self, int row, RlRect *box);

/** The corners of an arrow mark, as x, y, x, y, x, y. */
void rl_mark_get_arrow(const RlMark *mark, double points[6]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlScene, rl_scene_free)
