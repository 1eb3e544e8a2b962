#include "analysis/findings/rl-headline.h"
#include "analysis/findings/rl-waterfall.h"
#include "chart/guides/rl-caption.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/guides/rl-row-axis.h"
#include "chart/guides/rl-tie-band.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* Steps that span less than this share of the totals get an axis that leaves out their start. */
#define CRAMPED_SHARE 0.5
/* The part of such an axis that the steps take. */
#define STEPS_SHARE 0.7
#define LABEL_SHARE 0.34
#define BAR_SHARE 0.66
/* In ems. */
#define GAP 0.45
#define NARROWEST_PLOT 10
#define ROOMY_ROW 1.8

/* The steps that are no row of the comparison. */
enum {
    FILTERED,
    REMAINDER,
    N_PARTS
};

typedef struct {
    RlCanvas *canvas;
    RlComparison *comparison;
    const RlVerdict *verdict;
    const RlWaterfall *waterfall;
    RlScale axis;
    /* Where the rows' names go. */
    RlRect labels;
    double text_scale;
    gboolean shows_outcome;
} Chart;

static RlStep get_part(const RlWaterfall *waterfall, int part)
{
    return part == FILTERED ? waterfall->filtered : waterfall->remainder;
}

static const char *get_part_label(int part)
{
    return part == FILTERED ? _("Filtered out") : _("Remainder");
}

static gboolean is_visible(const Chart *self, double change)
{
    return fabs(change) >= fmin(rl_metric_get_step(self->verdict->time_metric), 0.01) / 2;
}

static gboolean shows_part(const Chart *self, int part)
{
    return is_visible(self, rl_step_get_change(get_part(self->waterfall, part)));
}

static RlColor get_grey(const RlTheme *theme)
{
    return rl_color_mix(theme->background, theme->muted, 0.35);
}

static RlColor choose_color(const Chart *self, const RlRow *row, double change)
{
    const RlTheme *theme = self->canvas->theme;
    const RlVerdict *verdict = self->verdict;
    gboolean is_noise =
        verdict->standings[verdict->target].outcome == RL_OUTCOME_TIE &&
        fabs(change) <= verdict->tie_band * verdict->standings[verdict->baseline].total;
    if (!row || is_noise || !is_visible(self, change) ||
        isnan(rl_comparison_get_change(self->comparison, row, verdict->target)) ||
        rl_comparison_may_be_unmatched(self->comparison, row, verdict->target))
        return get_grey(theme);
    if (row->depth > 0)
        return change < 0 ? theme->half_better : theme->half_worse;
    return change < 0 ? theme->better : theme->worse;
}

static RlRect place_bar(const Chart *self, RlRect band, RlStep step)
{
    double left = rl_scale_place(&self->axis, MIN(step.from, step.to));
    double right = rl_scale_place(&self->axis, MAX(step.from, step.to));
    double height = round(BAR_SHARE * band.height);
    return (RlRect){left, round(band.y + (band.height - height) / 2), right - left, height};
}

/* Joins a bar to its neighbour, at the running total that they share. */
static void draw_link(const Chart *self, double total, double top, double bottom)
{
    rl_canvas_rule(self->canvas, (RlRect){rl_scale_place(&self->axis, total), top, 0, bottom - top},
                   self->canvas->theme->muted);
}

static void draw_step(const Chart *self, RlRect band, RlStep step, const RlRow *row)
{
    RlCanvas *canvas = self->canvas;
    double change = rl_step_get_change(step);
    RlRect bar = place_bar(self, band, step);
    /* Leads the eye from the name to the bar. */
    rl_canvas_rule(
        canvas,
        (RlRect){self->axis.start, floor(band.y + band.height / 2), bar.x - self->axis.start, 0},
        canvas->theme->grid);
    draw_link(self, step.from, band.y, bar.y + bar.height);
    draw_link(self, step.to, bar.y, band.y + band.height);
    bar.width = MAX(bar.width, 2);
    rl_canvas_fill(canvas, bar, choose_color(self, row, change), 0);

    RlTextStyle style = (row && row->depth == 0 ? rl_canvas_bold : rl_canvas_ink)(
        canvas, 0.9 * self->text_scale, RL_ANCHOR_START);
    double x = MAX(bar.x + bar.width, rl_scale_place(&self->axis, MAX(self->axis.low, 0)));
    rl_canvas_text(canvas,
                   !is_visible(self, change)
                       ? "±0"
                       : rl_metric_format_change(self->verdict->time_metric, change).text,
                   x + GAP * canvas->em, band.y + band.height / 2, style);
}

/* Names a band that is no row of the comparison, and returns its whole width. */
static RlRect draw_label(const Chart *self, RlRect band, const char *text, RlTextStyle style)
{
    double indent = rl_row_axis_get_indent(self->canvas);
    rl_canvas_text_within(self->canvas, text, self->labels.x + indent, band.y + band.height / 2,
                          style, self->labels.width - indent - self->canvas->em);
    return (RlRect){self->labels.x, band.y, self->labels.width + band.width, band.height};
}

static void draw_break(RlCanvas *canvas, RlRect bar)
{
    double x = bar.x + 0.8 * canvas->em;
    double slant = 0.5 * canvas->em;
    double width = 0.35 * canvas->em;
    const RlPoint corners[] = {{x + slant, bar.y - 1},
                               {x + slant + width, bar.y - 1},
                               {x + width, bar.y + bar.height + 1},
                               {x, bar.y + bar.height + 1}};
    if (x + slant + width < bar.x + bar.width)
        rl_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners), canvas->theme->background);
}

static void draw_total(const Chart *self, RlRect band, guint build)
{
    RlCanvas *canvas = self->canvas;
    const RlStanding *standing = &self->verdict->standings[build];
    RlTextStyle bold = rl_canvas_bold(canvas, self->text_scale, RL_ANCHOR_START);
    RlRect bar = place_bar(self, band, (RlStep){MAX(self->axis.low, 0), standing->total});
    double middle = band.y + band.height / 2;
    double x = bar.x + bar.width + GAP * canvas->em;
    double width =
        rl_canvas_measure(canvas, rl_verdict_format(self->verdict, standing->total).text, bold);
    gboolean is_end = build == self->verdict->target;
    if (!is_end || standing->outcome == RL_OUTCOME_TIE) {
        rl_tie_band_draw(canvas, self->verdict, &self->axis, band, bar);
        x = rl_scale_place(&self->axis, rl_tie_band_get_high(self->verdict)) + GAP * canvas->em;
    }
    draw_link(self, standing->total, is_end ? band.y : bar.y,
              is_end ? bar.y : band.y + band.height);
    /* Hues mean more and less time here, so the builds have none. */
    rl_canvas_fill(canvas, bar, canvas->theme->muted, 0);
    if (self->axis.low > 0)
        draw_break(canvas, bar);
    rl_canvas_text(canvas, rl_verdict_format(self->verdict, standing->total).text, x, middle, bold);
    if (is_end && self->shows_outcome)
        rl_caption_draw_outcome(canvas, self->verdict, build, x + width + GAP * canvas->em, middle,
                                self->text_scale);
    rl_scene_add_region(canvas->scene, draw_label(self, band, standing->name, bold), -1,
                        (int)build);
}

static void draw_bands(const Chart *self, RlRect start)
{
    RlCanvas *canvas = self->canvas;
    const RlSpan *rows = &canvas->scene->rows;
    int target = (int)self->verdict->target;
    RlRect band = {canvas->area.x, round(canvas->area.y) - start.height, canvas->area.width,
                   start.height};
    draw_total(self, band, self->verdict->baseline);
    for (guint i = rows->first; i < rows->first + rows->n_shown; i++) {
        RlRect box = rl_row_axis_get_band(canvas, i);
        draw_step(self, box, self->waterfall->steps[i], rl_comparison_get_row(self->comparison, i));
        rl_scene_add_region(canvas->scene, box, (int)i, target);
    }

    band.y = rl_row_axis_get_bottom(canvas);
    RlTextStyle muted = rl_canvas_muted(canvas, self->text_scale, RL_ANCHOR_START);
    for (int part = 0; part < N_PARTS; part++) {
        if (!shows_part(self, part))
            continue;
        draw_step(self, band, get_part(self->waterfall, part), NULL);
        rl_scene_add_part(canvas->scene, draw_label(self, band, get_part_label(part), muted),
                          target, part);
        band.y += band.height;
    }
    draw_total(self, band, self->verdict->target);
    rl_value_axis_draw_for(&self->axis, canvas, start.y, band.y + band.height,
                           self->verdict->time_metric, FALSE);
}

static void draw_names(Chart *self)
{
    RlCanvas *canvas = self->canvas;
    RlTextStyle bold = rl_canvas_bold(canvas, self->text_scale, RL_ANCHOR_START);
    const char *names[] = {self->verdict->standings[self->verdict->baseline].name,
                           self->verdict->standings[self->verdict->target].name,
                           get_part_label(FILTERED), get_part_label(REMAINDER)};
    double least = 0;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        least = fmax(least, rl_canvas_measure(canvas, names[i], bold));
    self->labels = canvas->area;
    rl_row_axis_draw_wide_labels(canvas, self->comparison, LABEL_SHARE,
                                 least + rl_row_axis_get_indent(canvas));
    self->labels.width -= canvas->area.width;
}

static double find_high(const Chart *self)
{
    return fmax(fmax(self->waterfall->high, rl_tie_band_get_high(self->verdict)),
                rl_metric_get_step(self->verdict->time_metric));
}

/* The span includes the tie band, so that a tie still looks like one. */
static double find_low(const Chart *self)
{
    double high = find_high(self);
    double lowest =
        fmin(self->waterfall->low, self->verdict->standings[self->verdict->baseline].total /
                                       (1 + self->verdict->tie_band));
    double span = high - lowest;
    return span > 0 && span < CRAMPED_SHARE * high ? high - span / STEPS_SHARE : MIN(lowest, 0);
}

static void fit_axis(Chart *self)
{
    const RlCanvas *canvas = self->canvas;
    RlTextStyle bold = rl_canvas_bold(canvas, self->text_scale, RL_ANCHOR_START);
    double low = find_low(self);
    double high = find_high(self);
    g_autofree char *outcome = rl_headline_standing(self->verdict, self->verdict->target);
    double outcome_width = GAP * canvas->em + rl_canvas_measure(canvas, outcome, bold);
    double width =
        canvas->area.width - GAP * canvas->em -
        rl_canvas_measure(canvas, rl_verdict_format(self->verdict, MIN(low, 0) - high).text, bold);
    self->shows_outcome = width - outcome_width >= NARROWEST_PLOT * canvas->em;
    self->axis = (RlScale){low, high, round(canvas->area.x),
                           width - (self->shows_outcome ? outcome_width : 0)};
}

static gboolean has_grey_step(const Chart *self)
{
    for (guint i = 0; i < rl_comparison_get_n_rows(self->comparison); i++) {
        double change = rl_step_get_change(self->waterfall->steps[i]);
        if (is_visible(self, change) &&
            choose_color(self, rl_comparison_get_row(self->comparison, i), change) ==
                get_grey(self->canvas->theme))
            return TRUE;
    }
    return shows_part(self, FILTERED) || shows_part(self, REMAINDER);
}

static gboolean draw_frame(const Chart *self, GError **error)
{
    const RlTheme *theme = self->canvas->theme;
    g_autofree char *headline = rl_waterfall_dup_headline(self->comparison);
    const char *note = shows_part(self, REMAINDER) ? rl_caption_get_remainder_note() : NULL;
    if (!rl_caption_draw_titled_rows(self->canvas, self->comparison, headline,
                                     find_low(self) > 0 ? _("the axis does not start at zero")
                                                        : _("largest change first"),
                                     note, error))
        return FALSE;

    g_autofree char *tie = rl_tie_band_dup_label(self->verdict);
    RlLegendItem items[4] = {{theme->better, _("Less time")}, {theme->worse, _("More time")}};
    guint n_items = 2;
    if (has_grey_step(self))
        items[n_items++] = (RlLegendItem){get_grey(theme), _("Small or unattributed")};
    if (self->verdict->uses_band && self->verdict->tie_band > 0)
        items[n_items++] = (RlLegendItem){rl_tie_band_get_color(theme), tie};
    rl_legend_draw(self->canvas, items, n_items);
    return TRUE;
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    g_autoptr(RlWaterfall) waterfall = rl_waterfall_new(comparison, error);
    Chart self = {canvas, comparison, rl_comparison_get_verdict(comparison), waterfall};
    if (!waterfall || !draw_frame(&self, error))
        return FALSE;

    /* The totals and the steps that are no rows stay in place while the rows scroll. */
    guint n_rows = rl_comparison_get_n_rows(comparison);
    guint n_fixed = 2 + shows_part(&self, FILTERED) + shows_part(&self, REMAINDER);
    rl_row_axis_enlarge(canvas, comparison, RL_VALUE_AXIS_HEIGHT + ROOMY_ROW * (n_rows + n_fixed),
                        LABEL_SHARE);
    rl_canvas_take_bottom(canvas, RL_VALUE_AXIS_HEIGHT * canvas->em);
    RlPitch pitch = {1.5 * RL_SMALLEST_TEXT, 1.6 * canvas->em, 6 * canvas->em};
    double fixed = floor(fmax(fmin(canvas->area.height / (n_rows + n_fixed), pitch.largest),
                              canvas->page->scrolls ? pitch.comfortable : pitch.smallest));
    RlRect start = rl_canvas_take_top(canvas, fixed);
    rl_canvas_take_bottom(canvas, (n_fixed - 1) * fixed);
    if (!rl_row_axis_fit(canvas, n_rows, pitch, error))
        return FALSE;

    self.text_scale = rl_row_axis_fit_text(canvas, 1, MIN(fixed, canvas->scene->rows.pitch));
    draw_names(&self);
    fit_axis(&self);
    if (self.axis.length < 2 * canvas->em)
        return rl_canvas_refuse(canvas, _("Make the chart wider."), error);
    draw_bands(&self, start);
    return TRUE;
}

static char *describe(RlChartSubject *subject, const RlRegion *region)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    if (!region->is_part)
        return rl_cell_text_describe(comparison, region);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autoptr(RlWaterfall) waterfall = rl_waterfall_new(comparison, NULL);
    g_autofree char *change =
        g_strdup_printf(_("%s against %s"),
                        rl_format_change(rl_step_get_change(get_part(waterfall, region->part)),
                                         verdict->time_metric->decimals)
                            .text,
                        verdict->standings[verdict->baseline].name);
    return g_strdup_printf("%s\n%s", get_part_label(region->part), change);
}

static gboolean has_data(const RlChartInput *input)
{
    return rl_report_get_n_builds(input->report) > 1;
}

const RlChartKind rl_waterfall_kind = {
    .label = N_("Waterfall"),
    .place = 40,
    .has_data = has_data,
    .draw = draw,
    .describe = describe,
};
