#include "chart/rl-scale.h"

#include "model/rl-metric.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_DECIMALS 6
/* In steps: rounding must not cost a scale its first or last tick. */
#define SLACK 1e-9
#define HOUR 3600.0
#define DAY (24 * HOUR)
#define MONTH (30.44 * DAY)

static double get_base(const RlScale *self)
{
    return self->kind == RL_SCALE_LOG2 ? 2 : self->kind == RL_SCALE_LOG10 ? 10 : 0;
}

/* To the space in which equal distances take equal pixels, and back. */
static double flatten(const RlScale *self, double value)
{
    if (get_base(self) == 0)
        return value;
    return value > 0 ? log(value) / log(get_base(self)) : NAN;
}

static double unflatten(const RlScale *self, double flat)
{
    return get_base(self) == 0 ? flat : pow(get_base(self), flat);
}

RlScale rl_scale_for_span(const RlSpan *span, double start)
{
    guint n_bands = MAX(span->n_shown, 1);
    return (RlScale){span->first, span->first + n_bands, start, n_bands * span->pitch,
                     RL_SCALE_BAND};
}

double rl_scale_place(const RlScale *self, double value)
{
    double low = flatten(self, self->low);
    double range = flatten(self, self->high) - low;
    double offset = flatten(self, value) - low + (self->kind == RL_SCALE_BAND ? 0.5 : 0);
    /* A lone value stands in the middle. */
    if (range == 0 && !isnan(offset))
        return self->start + self->length / 2;
    return self->start + self->length * offset / range;
}

double rl_scale_get_band_start(const RlScale *self, guint index)
{
    return rl_scale_place(self, index - 0.5);
}

char *rl_tick_label(double value, const char *unit)
{
    int decimals = 0;
    for (double scaled = value; decimals < MOST_DECIMALS && fabs(scaled - round(scaled)) > 1e-6;
         decimals++)
        scaled *= 10;
    RlMetric as_metric = {.unit = value == 0 ? "" : unit, .decimals = decimals};
    return g_strdup(rl_format_quantity(value, &as_metric).text);
}

/* 1, 2 or 5 times a power of ten. */
static double round_up_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double mantissa = least / power;
    return power * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
}

static double choose_step(const RlScale *self, double most)
{
    double least = (flatten(self, self->high) - flatten(self, self->low)) / MAX(most, 1);
    if (get_base(self) > 0)
        return fmax(ceil(least - SLACK), 1);
    return round_up_step(least > 0 ? least : fmax(fabs(self->high), 1) / 10);
}

void rl_scale_round_out(RlScale *self, double most)
{
    double step = choose_step(self, most);
    self->low = unflatten(self, step * floor(flatten(self, self->low) / step + SLACK));
    self->high = unflatten(self, step * ceil(flatten(self, self->high) / step - SLACK));
}

static void add_tick(GArray *ticks, double value, char *label)
{
    RlTick tick = {value};
    g_strlcpy(tick.label.text, label, sizeof tick.label.text);
    g_array_append_val(ticks, tick);
    g_free(label);
}

static void add_numbers(const RlScale *self, double most, const char *unit, GArray *ticks)
{
    double step = choose_step(self, most);
    double first = ceil(flatten(self, self->low) / step - SLACK);
    double n_steps = flatten(self, self->high) / step - first + SLACK;
    for (guint i = 0; i <= n_steps; i++) {
        double value = unflatten(self, (first + i) * step);
        add_tick(ticks, value, rl_tick_label(value, unit));
    }
}

/* Hours keep to the clock. Days count from the first midnight, so that a series starts on a tick.
 */
static void add_days(const RlScale *self, double step, GArray *ticks)
{
    double first = fmin(step, DAY) * ceil(self->low / fmin(step, DAY));
    for (guint i = 0; first + i * step <= self->high; i++) {
        double value = first + i * step;
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)value);
        if (!time)
            return;
        /* Translators: a day on an axis, such as "14 Mar", as a format of g_date_time_format() */
        add_tick(ticks, value,
                 g_date_time_format(time, fmod(value, DAY) == 0 ? _("%-d %b") : "%R"));
    }
}

static void add_months(const RlScale *self, int step, GArray *ticks)
{
    g_autoptr(GDateTime) low = g_date_time_new_from_unix_utc((gint64)self->low);
    if (!low)
        return;
    for (int month =
             (12 * g_date_time_get_year(low) + g_date_time_get_month(low) - 1) / step * step;
         ; month += step) {
        g_autoptr(GDateTime) time = g_date_time_new_utc(month / 12, month % 12 + 1, 1, 0, 0, 0);
        double value = time ? (double)g_date_time_to_unix(time) : INFINITY;
        if (value > self->high)
            return;
        if (value >= self->low)
            /* Translators: a month on an axis, such as "Mar 2026" */
            add_tick(ticks, value, g_date_time_format(time, step < 12 ? _("%Ob %Y") : "%Y"));
    }
}

static void add_times(const RlScale *self, double most, GArray *ticks)
{
    static const double steps[] = {HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR,
                                   DAY,  2 * DAY,  7 * DAY,  14 * DAY};
    double least = (self->high - self->low) / MAX(most, 1);
    /* Plain dates have no hours to tell apart. */
    if (fmod(self->low, DAY) == 0 && fmod(self->high, DAY) == 0)
        least = fmax(least, DAY);
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (least <= steps[i]) {
            add_days(self, steps[i], ticks);
            return;
        }
    }
    double months = least / MONTH;
    add_months(self,
               months <= 3   ? (int)ceil(months)
               : months <= 6 ? 6
                             : 12 * (int)round_up_step(months / 12),
               ticks);
}

GArray *rl_scale_list_ticks(const RlScale *self, double most, const char *unit)
{
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(RlTick));
    if (self->kind == RL_SCALE_BAND || !isfinite(self->high - self->low))
        return ticks;
    if (self->kind == RL_SCALE_TIME)
        add_times(self, most, ticks);
    else
        add_numbers(self, most, unit, ticks);
    return ticks;
}
