#include "chart/guides/rl-tie-band.h"

#include <glib/gi18n.h>

double rl_tie_band_get_high(const RlVerdict *verdict)
{
    return verdict->standings[verdict->baseline].total * (1 + verdict->tie_band);
}

RlColor rl_tie_band_get_color(const RlTheme *theme)
{
    return rl_color_mix(theme->background, theme->better, 0.2);
}

char *rl_tie_band_dup_label(const RlVerdict *verdict)
{
    g_autofree char *percent = rl_tick_label(100 * verdict->tie_band, "%");
    /* Translators: a percentage and the baseline's name */
    return g_strdup_printf(_("Tie: within %s of %s"), percent,
                           verdict->standings[verdict->baseline].name);
}

void rl_tie_band_draw(RlCanvas *canvas, const RlVerdict *verdict, const RlScale *axis, RlRect row,
                      RlRect bar)
{
    if (!verdict->uses_band)
        return;
    double total = verdict->standings[verdict->baseline].total;
    double left = rl_scale_place(axis, total / (1 + verdict->tie_band));
    double right = rl_scale_place(axis, rl_tie_band_get_high(verdict));
    double middle = rl_scale_place(axis, total);
    double end = bar.x + bar.width;
    double below = bar.y + bar.height;
    const RlRect pieces[] = {
        {left, row.y, right - left, bar.y - row.y},
        {MAX(left, end), bar.y, right - MAX(left, end), bar.height},
        {left, below, right - left, row.y + row.height - below},
    };
    for (const RlRect *piece = pieces; piece < pieces + G_N_ELEMENTS(pieces); piece++) {
        if (piece->width <= 0)
            continue;
        rl_canvas_fill(canvas, *piece, rl_tie_band_get_color(canvas->theme), 0);
        if (middle >= piece->x)
            rl_canvas_rule(canvas, (RlRect){middle, piece->y, 0, piece->height},
                           canvas->theme->muted);
    }
}
