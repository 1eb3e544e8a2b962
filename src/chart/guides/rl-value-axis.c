#include "chart/guides/rl-value-axis.h"

/* In ems. */
#define TICK_PITCH 6
#define LABEL_GAP 0.6

void rl_value_axis_draw(const RlScale *scale, RlCanvas *canvas, double top, double bottom,
                        const char *unit, gboolean gridded)
{
    g_autofree char *widest = rl_tick_label(round(scale->high), unit);
    double label =
        scale->kind == RL_SCALE_TIME
            ? 0
            : rl_canvas_measure(canvas, widest, rl_canvas_muted(canvas, 0.8, RL_ANCHOR_MIDDLE));
    g_autoptr(GArray) ticks = rl_scale_list_ticks(
        scale, scale->length / fmax(TICK_PITCH * canvas->em, 1.5 * label), unit);
    rl_value_axis_draw_ticks(scale, ticks, canvas, top, bottom, gridded);
}

void rl_value_axis_draw_for(const RlScale *scale, RlCanvas *canvas, double top, double bottom,
                            const RlMetric *metric, gboolean gridded)
{
    RlScale shown = *scale;
    shown.low = rl_metric_scale(metric, scale->low);
    shown.high = rl_metric_scale(metric, scale->high);
    rl_value_axis_draw(&shown, canvas, top, bottom, rl_metric_get_unit_label(metric), gridded);
}

void rl_value_axis_draw_ticks(const RlScale *scale, const GArray *ticks, RlCanvas *canvas,
                              double top, double bottom, gboolean gridded)
{
    RlTextStyle style = rl_canvas_muted(canvas, 0.8, RL_ANCHOR_MIDDLE);
    double free_from = 0;
    rl_canvas_rule(canvas, (RlRect){scale->start, bottom, scale->length, 0}, canvas->theme->muted);
    for (guint i = 0; i < ticks->len; i++) {
        const RlTick *tick = &g_array_index(ticks, RlTick, i);
        gboolean is_zero = tick->value == 0 && scale->kind == RL_SCALE_LINEAR;
        double x = rl_scale_place(scale, tick->value);
        double half = rl_canvas_measure(canvas, tick->label.text, style) / 2;
        if (is_zero || gridded)
            rl_canvas_rule(canvas, (RlRect){x, top, 0, bottom - top},
                           is_zero ? canvas->theme->muted : canvas->theme->grid);
        rl_canvas_rule(canvas, (RlRect){x, bottom, 0, 0.3 * canvas->em}, canvas->theme->muted);
        if (x - half < free_from || x + half >= canvas->page->width)
            continue;
        rl_canvas_text(canvas, tick->label.text, x, bottom + canvas->em, style);
        free_from = x + half + LABEL_GAP * canvas->em;
    }
}

void rl_value_axis_draw_upright(const RlScale *scale, const GArray *ticks, RlCanvas *canvas,
                                double right)
{
    RlTextStyle style = rl_canvas_muted(canvas, 0.8, RL_ANCHOR_END);
    double width = 0;
    for (guint i = 0; i < ticks->len; i++)
        width = fmax(width,
                     rl_canvas_measure(canvas, g_array_index(ticks, RlTick, i).label.text, style));
    double x = rl_canvas_take_left(canvas, ceil(width + LABEL_GAP * canvas->em)).x + width;
    for (guint i = 0; i < ticks->len; i++) {
        const RlTick *tick = &g_array_index(ticks, RlTick, i);
        double y = rl_scale_place(scale, tick->value);
        rl_canvas_rule(canvas, (RlRect){canvas->area.x, y, right - canvas->area.x, 0},
                       canvas->theme->grid);
        rl_canvas_text(canvas, tick->label.text, x, y, style);
    }
}
