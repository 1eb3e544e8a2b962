#include "chart/rl-palette.h"

#include <math.h>

#define WHITE 0xFFFFFF
#define BLACK 0x000000
#define DARK_INK 0x1F242B
#define LEAST_CONTRAST 4.5
/* Dark text on a saturated fill looks fainter than its contrast says. */
#define LEAST_DARK_CONTRAST 6.0

static const RlTheme light_theme = {
    .background = WHITE,
    .ink = DARK_INK,
    .muted = 0x5F6875,
    .grid = 0xDDE0E4,
    .neutral = 0xF2F3F4,
    .better = 0x14569F,
    .worse = 0xB84500,
    .half_better = 0x85B7E6,
    .half_worse = 0xF7A862,
};

static const RlTheme dark_theme = {
    .background = 0x1E1E1E,
    .ink = 0xF2F3F5,
    .muted = 0xA6ADB7,
    .grid = 0x3C3F44,
    .neutral = 0x2E3033,
    .better = 0x6DB6FF,
    .worse = 0xFFA04D,
    .half_better = 0x1F5FA3,
    .half_worse = 0x9E4B10,
};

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
    RlColor light = theme->ink != DARK_INK && rl_color_contrast(theme->ink, fill) >= LEAST_CONTRAST
                        ? theme->ink
                        : WHITE;
    RlColor best =
        rl_color_contrast(light, fill) > rl_color_contrast(DARK_INK, fill) ? light : DARK_INK;
    /* Where both fail, black reaches 4.58. */
    return rl_color_contrast(best, fill) >= LEAST_CONTRAST ? best : BLACK;
}

/* No text reads well on a mid tone, so a scale steps over them. */
static RlColor leave_mid_tones(RlColor color)
{
    RlColor towards = rl_color_contrast(WHITE, color) > 3.3 ? BLACK : WHITE;
    while (rl_color_contrast(WHITE, color) < LEAST_CONTRAST &&
           rl_color_contrast(DARK_INK, color) < LEAST_DARK_CONTRAST)
        color = rl_color_mix(color, towards, 0.01);
    return color;
}

static RlColor follow_ramp(const RlColor *stops, guint n_stops, double position)
{
    double scaled = CLAMP(position, 0, 1) * (n_stops - 1);
    guint below = MIN((guint)scaled, n_stops - 2);
    return leave_mid_tones(rl_color_mix(stops[below], stops[below + 1], scaled - below));
}

RlColor rl_palette_diverging(const RlTheme *theme, double position)
{
    const RlColor stops[] = {theme->better, theme->half_better, theme->neutral, theme->half_worse,
                             theme->worse};
    return follow_ramp(stops, G_N_ELEMENTS(stops), (position + 1) / 2);
}

RlColor rl_palette_sequential(double position)
{
    static const RlColor viridis[] = {0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                      0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    return follow_ramp(viridis, G_N_ELEMENTS(viridis), position);
}

static RlColor shade(RlColor hue, guint ordinal)
{
    static const double lightening[] = {0, 0.5, -0.35, 0.25, -0.55, 0.7, -0.18};
    guint round = ordinal / G_N_ELEMENTS(lightening);
    double amount = lightening[ordinal % G_N_ELEMENTS(lightening)] + 0.1 * round / (round + 1);
    return rl_color_mix(hue, amount > 0 ? WHITE : BLACK, fabs(amount));
}

static guint count_builds_of(const char *const *compilers, const char *compiler, guint before)
{
    guint count = 0;
    for (guint build = 0; build < before; build++)
        count += g_strcmp0(compilers[build], compiler) == 0;
    return count;
}

/* Builds of no known compiler take turns at the hues that the others leave free. */
static RlColor pick_spare_hue(const char *const *compilers, guint n_builds, guint ordinal)
{
    RlColor spare[G_N_ELEMENTS(compiler_hues)] = {0x8C6D5A};
    guint n_spare = 0;
    for (guint i = 1; i < G_N_ELEMENTS(compiler_hues); i++) {
        if (count_builds_of(compilers, compiler_hues[i].compiler, n_builds) == 0)
            spare[n_spare++] = compiler_hues[i].hue;
    }
    n_spare = MAX(n_spare, 1);
    return shade(spare[ordinal % n_spare], ordinal / n_spare);
}

RlColor rl_palette_compiler(const char *compiler)
{
    for (guint i = 0; i < G_N_ELEMENTS(compiler_hues); i++) {
        if (g_strcmp0(compiler_hues[i].compiler, compiler) == 0)
            return compiler_hues[i].hue;
    }
    return compiler_hues[0].hue;
}

RlColor rl_palette_among(const char *const *compilers, guint n_builds, guint build)
{
    guint ordinal = count_builds_of(compilers, compilers[build], build);
    for (guint i = 0; i < G_N_ELEMENTS(compiler_hues); i++) {
        if (g_strcmp0(compiler_hues[i].compiler, compilers[build]) == 0)
            return shade(compiler_hues[i].hue, ordinal);
    }
    return pick_spare_hue(compilers, n_builds, ordinal);
}

RlColor rl_palette_build(RlReport *report, guint build)
{
    guint n_builds = rl_report_get_n_builds(report);
    g_autofree const char **compilers = g_new0(const char *, n_builds);
    for (guint i = 0; i < n_builds; i++)
        compilers[i] = rl_build_get_compiler(rl_report_get_build(report, i));
    return rl_palette_among(compilers, n_builds, build);
}

RlColor rl_palette_category(const RlTheme *theme, RlCategory category)
{
    /* After Tol's schemes, with dark and light in turn along a stack. */
    static const RlColor hues[RL_N_CATEGORIES] = {
        [RL_CATEGORY_APPLICATION] = 0x3A6EA5, [RL_CATEGORY_OPENMP] = 0xE8B84A,
        [RL_CATEGORY_MPI] = 0x117733,         [RL_CATEGORY_MATH] = 0xAA3377,
        [RL_CATEGORY_MEMORY] = 0x88CCEE,      [RL_CATEGORY_KERNEL] = 0xEE8866,
        [RL_CATEGORY_SYSTEM] = 0x44BB99,      [RL_CATEGORY_UNKNOWN] = 0x6B6F76,
    };
    return category == RL_CATEGORY_NONE ? rl_color_mix(theme->background, theme->muted, 0.45)
                                        : hues[category];
}
