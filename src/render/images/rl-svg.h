#pragma once

#include "chart/rl-scene.h"

/** An SVG whose text stays text, in plain attributes, because office programs ignore CSS. */
GBytes *rl_svg_encode(const RlScene *scene, const char *font_family, gboolean transparent);

/** What lies between its head and its end. With @holds_widths, text keeps its width in any font:
 * browsers know how, but office programs do not. */
void rl_svg_append_marks(GString *svg, const RlScene *scene, gboolean transparent,
                         gboolean holds_widths);

/** A "rect" tag, to which the caller adds attributes and its end. */
void rl_svg_open_rect(GString *svg, RlRect box);

/** @text on one line, escaped for the content or an attribute of XML or HTML. NULL is empty. */
void rl_markup_append_text(GString *svg, const char *text);
