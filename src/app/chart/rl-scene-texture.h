#pragma once

#include "chart/rl-scene.h"

#include <gtk/gtk.h>

/** A still picture, @scale times the size of @scene. Any thread may make one. */
GdkTexture *rl_scene_texture_new(const RlScene *scene, RlTypesetter *typesetter, double scale,
                                 gboolean transparent, GError **error);
