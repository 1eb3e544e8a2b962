#pragma once

#include "chart/rl-scene.h"

#include <cairo.h>

/** Draws the marks of @scene, over its background unless @transparent. */
void rl_paint_scene(cairo_t *cr, const RlScene *scene, RlTypesetter *typesetter,
                    gboolean transparent);

/** An ARGB32 image @scale times the size of @scene. Fails past RL_MAX_PNG_SIDE. */
cairo_surface_t *rl_paint_image(const RlScene *scene, RlTypesetter *typesetter, double scale,
                                gboolean transparent, GError **error);

void rl_paint_set_color(cairo_t *cr, RlColor color, double alpha);
void rl_paint_rounded_path(cairo_t *cr, RlRect box, double radius);
