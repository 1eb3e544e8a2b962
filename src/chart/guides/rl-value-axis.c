#include "chart/guides/rl-value-axis.h"

#include "base/rl-format.h"

#define MOST_DECIMALS 6

char *rl_tick_label(double value, const char *unit)
{
    int decimals = 0;
    for (double scaled = value; decimals < MOST_DECIMALS && fabs(scaled - round(scaled)) > 1e-6;
         decimals++)
        scaled *= 10;
    RlMetric as_metric = {.unit = value == 0 ? "" : unit, .decimals = decimals};
    return g_strdup(rl_format_quantity(value, &as_metric).text);
}

static double choose_step(double range, double most_ticks)
{
    double least = range / MAX(most_ticks, 1);
    double power = pow(10, floor(log10(least)));
    double mantissa = least / power;
    return power * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
}

void rl_value_axis_draw(const RlValueAxis *self, RlCanvas *canvas, double top, double bottom,
                        const char *unit, gboolean gridded)
{
    RlTextStyle style = rl_canvas_muted(canvas, 0.8, RL_ANCHOR_MIDDLE);
    g_autofree char *widest = rl_tick_label(round(self->high), unit);
    double room = MAX(6 * canvas->em, 1.5 * rl_canvas_measure(canvas, widest, style));
    double step = choose_step(self->high - self->low, self->width / room);

    rl_canvas_rule(canvas, (RlRect){self->x, bottom, self->width, 0}, canvas->theme->muted);
    for (long tick = lround(ceil(self->low / step)); (double)tick * step <= self->high * (1 + 1e-9);
         tick++) {
        double value = (double)tick * step;
        double x = rl_value_axis_place(self, value);
        g_autofree char *label = rl_tick_label(value, unit);
        if (tick == 0 || gridded)
            rl_canvas_rule(canvas, (RlRect){x, top, 0, bottom - top},
                           tick == 0 ? canvas->theme->muted : canvas->theme->grid);
        rl_canvas_rule(canvas, (RlRect){x, bottom, 0, 0.3 * canvas->em}, canvas->theme->muted);
        if (x + rl_canvas_measure(canvas, label, style) / 2 < canvas->page->width)
            rl_canvas_text(canvas, label, x, bottom + canvas->em, style);
    }
}
