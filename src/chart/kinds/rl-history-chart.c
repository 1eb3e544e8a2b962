#include "base/rl-median.h"
#include "chart/guides/rl-series-plot.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

#define DAY 86400.0
/* In ems. */
#define NOTE_HEIGHT 1.4
#define NOTE_GAP 0.5
#define RING 0.42
#define MOST_NOTES 3U
/* A schedule has this share of its steps within that share of the usual one. */
#define SCHEDULED 0.7
#define LATENESS 0.25

static double get_size(const RlChange *change)
{
    return fabs(log(change->after / change->before));
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    double first = get_size(*(const RlChange *const *)a);
    double second = get_size(*(const RlChange *const *)b);
    return (first < second) - (first > second);
}

static int compare_dates(gconstpointer a, gconstpointer b)
{
    return (int)(*(const RlChange *const *)a)->position -
           (int)(*(const RlChange *const *)b)->position;
}

/* The largest changes, in the order of their dates. */
static GPtrArray *list_noted(const RlTimeline *timeline, guint most)
{
    GPtrArray *changes = g_ptr_array_new();
    for (guint i = 0; i < timeline->changes->len; i++)
        g_ptr_array_add(changes, &g_array_index(timeline->changes, RlChange, i));
    g_ptr_array_sort(changes, compare_sizes);
    g_ptr_array_set_size(changes, (int)MIN(changes->len, most));
    g_ptr_array_sort(changes, compare_dates);
    return changes;
}

static RlColor get_change_color(const RlCanvas *canvas, const RlChange *change)
{
    return change->after > change->before ? canvas->theme->worse : canvas->theme->better;
}

static RlPoint place(const RlPlot *plot, const RlCurves *curves, guint curve, guint position)
{
    return rl_plot_place(
        plot, (RlPoint){rl_curves_get_position(curves, position).number,
                        fmin(rl_metric_scale(curves->metric,
                                             curves->curves[curve].points[position].total),
                             plot->y.high)});
}

static void draw_change(const RlPlot *plot, const RlCurves *curves, const RlChange *change)
{
    RlCanvas *canvas = plot->canvas;
    RlPoint at = place(plot, curves, change->curve, change->position);
    RlColor color = get_change_color(canvas, change);
    double reach = 0.6 * canvas->em;
    rl_plot_mark_x(plot, rl_curves_get_position(curves, change->position).number, color);
    rl_canvas_point(canvas, at, 0.28 * canvas->em, color);
    /* Among crowded points it must still be easy to click. */
    rl_scene_add_region(canvas->scene, (RlRect){at.x - reach, at.y - reach, 2 * reach, 2 * reach},
                        (int)change->position, (int)change->curve);
}

/* Each note has a line of @strip to itself, so that none can touch another. */
static void draw_note(const RlPlot *plot, const RlSeriesResult *result, const RlChange *change,
                      RlRect strip)
{
    RlCanvas *canvas = plot->canvas;
    g_autofree char *note = rl_change_dup_note(change, result);
    g_autofree char *text =
        result->curves->n_curves > 1
            ? g_strdup_printf(_("%s: %s"), result->curves->curves[change->curve].name, note)
            : g_strdup(note);
    RlTextStyle style = rl_canvas_bold(canvas, 0.9, RL_ANCHOR_START);
    style.color = get_change_color(canvas, change);
    double width = fmin(rl_canvas_measure(canvas, text, style), strip.width);
    double x = place(plot, result->curves, change->curve, change->position).x;
    x = fmax(fmin(x - NOTE_GAP * canvas->em, strip.x + strip.width - width), strip.x);
    rl_canvas_text_within(canvas, text, x, strip.y + strip.height / 2, style, strip.width);
    rl_scene_add_region(canvas->scene, (RlRect){x, strip.y, width, strip.height},
                        (int)change->position, (int)change->curve);
}

static void draw_events(const RlPlot *plot, const RlSeriesResult *result)
{
    RlCanvas *canvas = plot->canvas;
    const RlCurves *curves = result->curves;
    for (guint i = 0; i < result->timeline->outliers->len; i++) {
        const RlOutlier *outlier = &g_array_index(result->timeline->outliers, RlOutlier, i);
        RlPoint at = place(plot, curves, outlier->curve, outlier->position);
        double radius = RING * canvas->em;
        rl_canvas_outline(canvas, (RlRect){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                          canvas->theme->muted, radius, fmax(canvas->em / 16, 1));
    }
    for (guint i = 0; i < result->timeline->changes->len; i++)
        draw_change(plot, curves, &g_array_index(result->timeline->changes, RlChange, i));
    for (guint curve = 0; curves->has_repeats && curve < curves->n_curves; curve++) {
        RlColor color = rl_series_chart_get_color(curves, curve);
        for (guint i = 0; i < curves->positions->len; i++)
            rl_plot_draw_whisker(
                plot, rl_curves_get_position(curves, i).number,
                rl_metric_scale(curves->metric, curves->curves[curve].points[i].low),
                rl_metric_scale(curves->metric, curves->curves[curve].points[i].high), color);
    }
}

/* Where runs follow a schedule, a longer wait is a missed run. 0 where they come at any time. */
static double find_widest_step(const RlCurves *curves)
{
    guint n_steps = curves->positions->len - 1;
    g_autofree double *steps = g_new(double, n_steps + 1);
    for (guint i = 0; i < n_steps; i++)
        steps[i] =
            rl_curves_get_position(curves, i + 1).number - rl_curves_get_position(curves, i).number;
    double usual = rl_sort_for_median(steps, n_steps);
    guint n_usual = 0;
    for (guint i = 0; i < n_steps; i++)
        n_usual += fabs(steps[i] / usual - 1) < LATENESS;
    return n_usual > SCHEDULED * n_steps ? (1 + 2 * LATENESS) * usual : 0;
}

static gboolean draw_frame(RlCanvas *canvas, RlSeries *series, GError **error)
{
    if (!rl_series_check(series, error))
        return FALSE;
    const RlSeriesResult *result = rl_series_get_result(series);
    guint n_dates = result->curves->positions->len;
    const char *followed = result->choices->followed;
    g_autofree char *shown = *followed ? g_strdup_printf(_("the time of %s in each run"), followed)
                                       : g_strdup(_("the total of each run"));
    g_autofree char *dates = g_strdup_printf(ngettext("%u date", "%u dates", n_dates), n_dates);
    g_autofree char *note = g_strjoin(
        " · ", dates, result->timeline->outliers->len > 0 ? _("rings are outliers") : NULL, NULL);
    return rl_series_chart_frame(canvas, series, shown, note, error);
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    if (!draw_frame(canvas, RL_SERIES(subject), error))
        return FALSE;
    const RlSeriesResult *result = rl_series_get_result(RL_SERIES(subject));
    const RlCurves *curves = result->curves;
    guint n_dates = curves->positions->len;
    double first = rl_curves_get_position(curves, 0).number;
    double last = rl_curves_get_position(curves, n_dates - 1).number;
    RlPlot plot = {{first, last > first ? last : first + DAY, .kind = RL_SCALE_TIME},
                   {0},
                   "",
                   rl_metric_get_unit_label(curves->metric)};
    g_auto(RlLineSet) lines = rl_line_set_start();
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        RlLine line = {NULL, n_dates, rl_series_chart_get_color(curves, curve)};
        RlPoint *values = rl_line_set_add(&lines, line, g_strdup(curves->curves[curve].name));
        for (guint i = 0; i < n_dates; i++)
            values[i] =
                (RlPoint){rl_curves_get_position(curves, i).number,
                          rl_metric_scale(curves->metric, curves->curves[curve].points[i].total)};
    }

    plot.widest_step = find_widest_step(curves);
    plot.y.high = rl_line_set_find_top(&lines);
    double height = NOTE_HEIGHT * canvas->em;
    g_autoptr(GPtrArray) noted = list_noted(
        result->timeline, MIN(MOST_NOTES, (guint)fmax(canvas->area.height / height / 5, 0)));
    RlRect strip = rl_canvas_take_top(canvas, noted->len * height);
    if (!rl_line_set_draw(&lines, &plot, canvas, error))
        return FALSE;
    draw_events(&plot, result);
    for (guint i = 0; i < noted->len; i++)
        draw_note(&plot, result, noted->pdata[i],
                  (RlRect){strip.x, strip.y + i * height, strip.width, height});
    return TRUE;
}

static char *describe(RlChartSubject *subject, const RlRegion *region)
{
    const RlSeriesResult *result = rl_series_get_result(RL_SERIES(subject));
    if (region->column < 0)
        return rl_curves_dup_position(result->curves, region->row);
    GString *text = rl_series_chart_describe_point(result->curves, region->column, region->row);
    const RlChange *change = rl_timeline_find_change(result->timeline, region->column, region->row);
    if (change) {
        g_autofree char *note = rl_change_dup_note(change, result);
        g_string_append_printf(g_string_append_c(text, '\n'), _("A new level: %s"), note);
    } else if (rl_timeline_find_outlier(result->timeline, region->column, region->row)) {
        g_string_append_printf(text, "\n%s", _("An outlier"));
    }
    return g_string_free(text, FALSE);
}

static gboolean has_data(const RlChartInput *input)
{
    return rl_series_chart_has_data(input, RL_ASKS_HISTORY);
}

const RlChartKind rl_history_kind = {
    .label = N_("History"),
    .showing = RL_SHOWN_AS_SERIES,
    .has_data = has_data,
    .make_subject = rl_series_chart_make_subject,
    .draw = draw,
    .describe = describe,
    .anchor = rl_series_chart_anchor,
};
