#pragma once

#include "chart/rl-scene.h"

/** A PNG @scale times the scene's size. Fails past RL_MAX_PNG_SIDE. */
GBytes *rl_png_encode(const RlScene *scene, RlTypesetter *typesetter, double scale,
                      gboolean transparent, GError **error);
