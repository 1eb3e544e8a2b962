#include "chart/guides/rl-whisker.h"

#include <glib/gi18n.h>

void rl_whisker_draw(RlCanvas *canvas, const RlScale *axis, RlRange range, double middle,
                     double height)
{
    if (isnan(range.low))
        return;
    double weight = MAX(1, round(MIN(0.1 * canvas->em, 0.2 * height)));
    double left = round(rl_scale_place(axis, range.low) - weight / 2);
    double right = round(rl_scale_place(axis, range.high) - weight / 2);
    double arm = MAX(1, round((height - weight) / 2));
    double y = round(middle - weight / 2);
    const RlRect strokes[] = {{left, y, right - left + weight, weight},
                              {left, y - arm, weight, 2 * arm + weight},
                              {right, y - arm, weight, 2 * arm + weight}};
    RlColor ink = rl_canvas_ink(canvas, 1, RL_ANCHOR_START).color;
    for (guint i = 0; i < G_N_ELEMENTS(strokes); i++)
        rl_canvas_fill(canvas, strokes[i], ink, 0);
}

const char *rl_whisker_get_note(void)
{
    return _("whiskers span the undisturbed runs");
}
