#include "chart/rl-palette.h"

#include <math.h>

#define WHITE 0xFFFFFF
#define BLACK 0x000000
#define LEAST_CONTRAST 4.5

static const RlTheme light_theme = {0xFFFFFF, 0x1F242B, 0x5F6875, 0xDDE0E4,
                                    0xF2F3F4, 0x14569F, 0xC44E00};
static const RlTheme dark_theme = {0x1E1E1E, 0xF2F3F5, 0xA6ADB7, 0x3C3F44,
                                   0x2E3033, 0x4FA3F7, 0xF58B33};

/* Okabe and Ito's colours, then Tol's, which readers with any colour vision tell apart. */
static const struct {
    const char *compiler;
    RlColor hue;
} compiler_hues[] = {
    {"orig", 0x7B818A},     {"gcc", 0x009E73}, {"icx", 0x0072B2},  {"clang", 0xE69F00},
    {"armclang", 0xCC79A7}, {"icc", 0x56B4E9}, {"aocc", 0xD55E00}, {"nvhpc", 0x999933},
    {"cray", 0x7766CC},     {"xl", 0xAA4499},
};

const RlTheme *rl_theme_get(gboolean dark)
{
    return dark ? &dark_theme : &light_theme;
}

RlColor rl_color_mix(RlColor from, RlColor to, double amount)
{
    RlColor mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        double a = (from >> shift) & 0xFF;
        double b = (to >> shift) & 0xFF;
        mixed |= (RlColor)lround(a + (b - a) * CLAMP(amount, 0, 1)) << shift;
    }
    return mixed;
}

static double linear_channel(RlColor color, int shift)
{
    double value = ((color >> shift) & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(RlColor color)
{
    return 0.2126 * linear_channel(color, 16) + 0.7152 * linear_channel(color, 8) +
           0.0722 * linear_channel(color, 0);
}

double rl_color_contrast(RlColor a, RlColor b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return MAX(ratio, 1 / ratio);
}

RlColor rl_palette_ink_on(const RlTheme *theme, RlColor fill)
{
    if (rl_color_contrast(theme->ink, fill) >= LEAST_CONTRAST)
        return theme->ink;
    /* One of the two always reaches 4.58. */
    return rl_color_contrast(WHITE, fill) >= LEAST_CONTRAST ? WHITE : BLACK;
}

RlColor rl_palette_diverging(const RlTheme *theme, double position)
{
    return rl_color_mix(theme->neutral, position < 0 ? theme->better : theme->worse,
                        fabs(position));
}

RlColor rl_palette_sequential(double position)
{
    static const RlColor viridis[] = {0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                      0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    guint last = G_N_ELEMENTS(viridis) - 1;
    double scaled = CLAMP(position, 0, 1) * last;
    guint below = MIN((guint)scaled, last - 1);
    return rl_color_mix(viridis[below], viridis[below + 1], scaled - below);
}

static RlColor shade(RlColor hue, guint ordinal)
{
    static const double lightening[] = {0, 0.5, -0.35, 0.25, -0.55, 0.7, -0.18};
    guint round = ordinal / G_N_ELEMENTS(lightening);
    double amount = lightening[ordinal % G_N_ELEMENTS(lightening)] + 0.1 * round / (round + 1);
    return rl_color_mix(hue, amount > 0 ? WHITE : BLACK, fabs(amount));
}

static guint count_builds_of(RlReport *report, const char *compiler, guint before)
{
    guint count = 0;
    for (guint build = 0; build < before; build++)
        count +=
            g_strcmp0(rl_build_get_compiler(rl_report_get_build(report, build)), compiler) == 0;
    return count;
}

/* Builds of no known compiler take turns at the hues that the report leaves free. */
static RlColor pick_spare_hue(RlReport *report, guint ordinal)
{
    RlColor spare[G_N_ELEMENTS(compiler_hues)] = {0x8C6D5A};
    guint n_spare = 0;
    for (guint i = 1; i < G_N_ELEMENTS(compiler_hues); i++) {
        if (count_builds_of(report, compiler_hues[i].compiler, rl_report_get_n_builds(report)) == 0)
            spare[n_spare++] = compiler_hues[i].hue;
    }
    n_spare = MAX(n_spare, 1);
    return shade(spare[ordinal % n_spare], ordinal / n_spare);
}

RlColor rl_palette_build(RlReport *report, guint build)
{
    const char *compiler = rl_build_get_compiler(rl_report_get_build(report, build));
    guint ordinal = count_builds_of(report, compiler, build);
    for (guint i = 0; i < G_N_ELEMENTS(compiler_hues); i++) {
        if (g_strcmp0(compiler_hues[i].compiler, compiler) == 0)
            return shade(compiler_hues[i].hue, ordinal);
    }
    return pick_spare_hue(report, ordinal);
}
