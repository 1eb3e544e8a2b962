#pragma once

#include "chart/rl-scene.h"

/** An SVG whose text stays text, in plain attributes, because office programs ignore CSS. */
GBytes *rl_svg_encode(const RlScene *scene, const char *font_family, gboolean transparent);
