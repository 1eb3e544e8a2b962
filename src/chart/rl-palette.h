#pragma once

#include "model/rl-report.h"

/** 0xRRGGBB */
typedef guint32 RlColor;

typedef struct {
    RlColor background;
    RlColor ink;
    /** Secondary text. */
    RlColor muted;
    RlColor grid;
    /** A cell without colour, and the middle of a diverging scale. */
    RlColor neutral;
    /** The ends of a diverging scale: blue and orange. */
    RlColor better;
    RlColor worse;
    /** Halfway to each end, where a plain mix would turn grey. */
    RlColor half_better;
    RlColor half_worse;
} RlTheme;

const RlTheme *rl_theme_get(gboolean dark);

RlColor rl_color_mix(RlColor from, RlColor to, double amount);

/** The WCAG contrast ratio, from 1 to 21. */
double rl_color_contrast(RlColor a, RlColor b);

/** A colour for text on @fill, with a contrast of 4.5:1 or more. */
RlColor rl_palette_ink_on(const RlTheme *theme, RlColor fill);

/** From better at −1 through neutral to worse at 1. */
RlColor rl_palette_diverging(const RlTheme *theme, double position);

/** Viridis, from 0 to 1. */
RlColor rl_palette_sequential(double position);

/** The hue of a compiler id; grey for NULL and for one that has none. */
RlColor rl_palette_compiler(const char *compiler);

/** The hue of the build's compiler, in a shade that no earlier build of the report has. */
RlColor rl_palette_build(RlReport *report, guint build);

/** The same for one of any builds, given by their compilers. */
RlColor rl_palette_among(const char *const *compilers, guint n_builds, guint build);

/** The colour of a category; RL_CATEGORY_NONE gives that of time in none of them. */
RlColor rl_palette_category(const RlTheme *theme, RlCategory category);
