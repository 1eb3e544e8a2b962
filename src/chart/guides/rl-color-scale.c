#include "chart/guides/rl-color-scale.h"

#include "chart/guides/rl-cell-text.h"
#include "chart/guides/rl-value-axis.h"

#include <glib/gi18n.h>

/* The scale reaches at least these shares of the whole, so that noise stays pale. */
#define LEAST_CHANGE_SHARE 0.02
#define LEAST_SHARE_IN_A_TIE 0.25
#define LARGEST_RATIO 16
#define N_TICKS 5
/* A smaller rise from zero may be rounding. */
#define FROM_ZERO_STEPS 5

/* A number whose quarter is round too, because a square-root scale has that at its middle. */
double rl_color_scale_round_limit(double value)
{
    static const double steps[] = {1, 1.2, 1.6, 2, 3, 4, 6, 8, 10};
    double power = pow(10, floor(log10(value)));
    guint i = 0;
    while (i + 1 < G_N_ELEMENTS(steps) && steps[i] * power < value * (1 - 1e-9))
        i++;
    return steps[i] * power;
}

static double find_whole(RlComparison *comparison)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    if (rl_metric_is(metric, RL_METRIC_TIME))
        return verdict->standings[verdict->baseline].stated_total;
    if (g_str_equal(metric->unit, RL_UNIT_SECONDS))
        return verdict->standings[verdict->baseline].total;
    if (rl_metric_is(metric, RL_METRIC_COVERAGE))
        return 100;
    return rl_comparison_get_extent(comparison)->largest_value;
}

static RlColoring choose_coloring(RlComparison *comparison)
{
    RlColoring coloring = rl_comparison_get_choices(comparison)->coloring;
    if (rl_comparison_get_verdict(comparison)->n_builds == 1)
        return RL_COLORING_VALUE;
    if (coloring != RL_COLORING_AUTO)
        return coloring;
    return rl_metric_is_time(rl_comparison_get_metric(comparison)) ? RL_COLORING_CHANGE
                                                                   : RL_COLORING_VALUE;
}

RlColorScale rl_color_scale_for(RlComparison *comparison)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    const RlExtent *extent = rl_comparison_get_extent(comparison);
    gboolean is_speed =
        rl_metric_is_time(metric) || rl_metric_is(metric, RL_METRIC_MAX_THREAD_TIME);
    double least = 4 * pow(10, -metric->decimals);
    RlColorScale self = {
        .coloring = choose_coloring(comparison),
        .reversed = rl_metric_is(metric, RL_METRIC_GFLOPS),
        .root = metric->ranks_rows,
        .unit = rl_metric_get_unit_label(metric),
        .low_label = is_speed ? _("faster") : _("lower"),
        .high_label = is_speed ? _("slower") : _("higher"),
    };
    if (self.coloring == RL_COLORING_CHANGE) {
        /* A change of "+15%" would read as a relative one. */
        self.unit = g_str_equal(metric->unit, "%") ? _("points") : rl_metric_get_unit_label(metric);
        double share = rl_verdict_is_tie(rl_comparison_get_verdict(comparison))
                           ? LEAST_SHARE_IN_A_TIE
                           : LEAST_CHANGE_SHARE;
        self.limit = rl_color_scale_round_limit(rl_metric_scale(
            metric,
            fmax(fmax(extent->largest_true_change, share * find_whole(comparison)), least)));
    } else if (self.coloring == RL_COLORING_RATIO) {
        self.limit = LARGEST_RATIO;
    } else {
        self.limit =
            rl_color_scale_round_limit(rl_metric_scale(metric, MAX(extent->largest_value, least)));
        self.low_label = self.high_label = "";
    }
    return self;
}

double rl_color_scale_read(const RlColorScale *self, RlComparison *comparison, const RlRow *row,
                           guint build)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    guint baseline = rl_comparison_get_verdict(comparison)->baseline;
    if (self->coloring == RL_COLORING_VALUE)
        return rl_metric_scale(metric, row->values[build]);
    if (build == baseline || rl_comparison_may_be_unmatched(comparison, row, build))
        return NAN;
    /* Rounding alone can move the last digit of a measure by one. Counts are exact. */
    double change = rl_comparison_get_change(comparison, row, build);
    if (metric->decimals > 0 && fabs(change) < 1.5 * rl_metric_get_step(metric))
        return NAN;
    if (self->coloring == RL_COLORING_CHANGE)
        return rl_metric_scale(metric, change);
    /* No ratio leads from nothing to something, but it is the largest there is. */
    gboolean is_from_zero =
        row->values[baseline] == 0 && change >= FROM_ZERO_STEPS * rl_metric_get_step(metric);
    return is_from_zero ? self->limit : rl_comparison_get_ratio(comparison, row, build);
}

/* Positions run from 0 to 1, with no change in the middle. */
static double position_of(const RlColorScale *self, double quantity)
{
    double share = quantity / self->limit;
    if (self->coloring == RL_COLORING_VALUE)
        return self->root ? sqrt(MAX(share, 0)) : share;
    if (self->coloring == RL_COLORING_RATIO)
        share = log(MAX(quantity, 1 / self->limit)) / log(self->limit);
    return 0.5 + copysign(sqrt(fabs(share)), share) / 2;
}

static double quantity_at(const RlColorScale *self, double position)
{
    double share = (2 * position - 1) * fabs(2 * position - 1);
    if (self->coloring == RL_COLORING_VALUE)
        return self->limit * (self->root ? position * position : position);
    if (self->coloring == RL_COLORING_RATIO)
        return pow(self->limit, share);
    return self->limit * share;
}

static RlColor color_at(const RlColorScale *self, const RlTheme *theme, double position)
{
    position = CLAMP(position, 0, 1);
    if (self->coloring == RL_COLORING_VALUE)
        return rl_palette_sequential(position);
    return rl_palette_diverging(theme, (self->reversed ? -1 : 1) * (2 * position - 1));
}

RlColor rl_color_scale_map(const RlColorScale *self, const RlTheme *theme, double quantity)
{
    return isnan(quantity) ? theme->neutral : color_at(self, theme, position_of(self, quantity));
}

static char *label_tick(const RlColorScale *self, double quantity)
{
    if (self->coloring == RL_COLORING_RATIO)
        return quantity < 1 ? g_strdup_printf("1/%.0f×", 1 / quantity)
                            : g_strdup_printf("%.0f×", quantity);
    const char *sign = self->coloring == RL_COLORING_CHANGE && quantity > 0 ? "+" : "";
    g_autofree char *label = rl_tick_label(quantity, self->unit);
    return g_strconcat(sign, label, NULL);
}

static void draw_ticks(const RlColorScale *self, RlCanvas *canvas, RlRect bar)
{
    RlTextStyle style = rl_canvas_muted(canvas, 0.8, RL_ANCHOR_MIDDLE);
    g_autofree char *widest = label_tick(self, self->limit);
    double room = rl_canvas_measure(canvas, widest, style) + 1.2 * canvas->em;
    /* The quarters of a square-root scale of values are not round numbers. */
    guint step = self->coloring == RL_COLORING_VALUE && self->root ? 2 : 1;
    while (step < N_TICKS - 1 && bar.width * step / (N_TICKS - 1) < room)
        step *= 2;

    for (guint i = 0; i < N_TICKS; i += step) {
        double position = (double)i / (N_TICKS - 1);
        g_autofree char *label = label_tick(self, quantity_at(self, position));
        rl_canvas_text(canvas, label, bar.x + position * bar.width,
                       bar.y + bar.height + 0.8 * canvas->em, style);
    }
}

void rl_color_scale_draw_legend(const RlColorScale *self, RlCanvas *canvas, RlRect strip)
{
    double em = canvas->em;
    RlTextStyle style = rl_canvas_muted(canvas, 0.8, RL_ANCHOR_END);
    double side = MAX(rl_canvas_measure(canvas, self->low_label, style),
                      rl_canvas_measure(canvas, self->high_label, style)) +
                  2 * em;
    double width = round(CLAMP(strip.width - 2 * side, 4 * em, 26 * em));
    RlRect bar = {round(strip.x + (strip.width - width) / 2), round(strip.y + 1.1 * em), width,
                  round(0.75 * em)};

    RlMark gradient = {RL_MARK_GRADIENT, bar};
    for (guint i = 0; i < RL_GRADIENT_STOPS; i++)
        gradient.stops[i] = color_at(self, canvas->theme, (double)i / (RL_GRADIENT_STOPS - 1));
    rl_scene_add_mark(canvas->scene, gradient);

    double middle = bar.y + bar.height / 2;
    double room = bar.x - strip.x - 0.6 * em;
    rl_canvas_text_within(canvas, self->low_label, bar.x - 0.6 * em, middle, style, room);
    style.anchor = RL_ANCHOR_START;
    rl_canvas_text_within(canvas, self->high_label, bar.x + width + 0.6 * em, middle, style, room);
    draw_ticks(self, canvas, bar);
}
