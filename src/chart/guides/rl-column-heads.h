#pragma once

#include "chart/rl-canvas.h"

/** One part of every head, such as the name, set alike in each. */
typedef struct {
    char *(*dup_text)(const RlVerdict *verdict, guint build);
    RlTextStyle style;
    /** 0 when the part is left out. */
    guint n_lines;
} RlHeadPart;

/** What stands over each build's column: its name, its total, its verdict and its colour. */
typedef struct {
    RlCanvas *canvas;
    RlComparison *comparison;
    RlHeadPart parts[3];
    RlRect strip;
} RlColumnHeads;

/** Wraps and shrinks the heads for columns @pitch apart, and takes their strip from the area. */
RlColumnHeads rl_column_heads_fit(RlCanvas *canvas, RlComparison *comparison, double pitch);

void rl_column_heads_draw(const RlColumnHeads *self, guint build, double x, double width);
