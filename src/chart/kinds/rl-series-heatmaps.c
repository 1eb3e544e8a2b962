/* Code against thread counts, and one dimension against another. */

#include "base/rl-error.h"
#include "chart/guides/rl-series-plot.h"
#include "chart/guides/rl-tiles.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* Of a total, so that noise stays pale. */
#define LEAST_REACH 0.02
#define LARGEST_RATIO 16

static GPtrArray *list_heads(const RlCurves *curves)
{
    GPtrArray *heads = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < curves->positions->len; i++)
        g_ptr_array_add(heads, rl_curves_dup_position(curves, i));
    return heads;
}

static double find_lost(const RlSeriesResult *result, const RlBottleneck *code, guint position)
{
    const RlGrowth *growth = &result->scaling->growths[code->curve];
    return code->seconds[position] -
           rl_growth_find_ideal(growth, fmax(code->seconds[growth->base_position], 0), position);
}

static gboolean draw_bottlenecks(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlSeries *series = RL_SERIES(subject);
    const RlSeriesResult *result = rl_series_get_result(series);
    const RlCurves *curves = result->curves;
    const GPtrArray *shown = rl_series_get_shown_bottlenecks(series);
    if (!rl_series_check(series, error))
        return FALSE;
    const char *what = result->scaling->has_clock
                           ? _("seconds on the clock, coloured by the time lost against the ideal")
                           : _("time as stated, coloured by the time lost against the ideal");
    if (!rl_series_chart_frame(canvas, series, what, NULL, error))
        return FALSE;
    if (shown->len == 0)
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("These profiles do not say how long each function takes on the clock"));

    g_autoptr(GPtrArray) heads = list_heads(curves);
    g_autofree RlTileRow *rows = g_new0(RlTileRow, shown->len);
    g_autofree RlTile *tiles = g_new0(RlTile, (gsize)shown->len * heads->len);
    double most =
        LEAST_REACH * rl_metric_scale(curves->metric, result->scaling->growths[0].base->total);
    for (guint row = 0; row < shown->len; row++) {
        const RlBottleneck *code = shown->pdata[row];
        rows[row] = (RlTileRow){curves->n_curves > 1 ? curves->curves[code->curve].name : NULL,
                                rl_series_chart_get_color(curves, code->curve), code->label,
                                code->is_serial ? _("serial") : NULL, code->is_loop};
        for (guint i = 0; i < heads->len; i++) {
            if (isnan(code->seconds[i]))
                continue;
            double lost = rl_metric_scale(curves->metric, find_lost(result, code, i));
            tiles[row * heads->len + i] =
                (RlTile){rl_curves_format(curves, code->seconds[i]), .quantity = lost};
            most = fmax(most, fabs(lost));
        }
    }
    RlColorScale colors = {RL_COLORING_CHANGE, rl_color_scale_round_limit(most),
                           .unit = rl_metric_get_unit_label(curves->metric),
                           .low_label = _("beats the ideal"), .high_label = _("loses")};
    return rl_tiles_draw(&(RlTiles){rows, shown->len, heads, tiles, colors}, canvas, error);
}

static char *describe_bottleneck(RlChartSubject *subject, const RlRegion *region)
{
    const RlSeriesResult *result = rl_series_get_result(RL_SERIES(subject));
    const RlCurves *curves = result->curves;
    const RlBottleneck *code =
        rl_series_get_shown_bottlenecks(RL_SERIES(subject))->pdata[region->row];
    const RlGrowth *growth = &result->scaling->growths[code->curve];
    guint position = region->column < 0 ? growth->last : (guint)region->column;
    g_autofree char *count = rl_curves_dup_position(curves, position);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s · %s\n", code->label, curves->curves[code->curve].name, count);
    if (isnan(code->seconds[position]))
        g_string_append(text, _("Not in the profile"));
    else
        g_string_append_printf(
            text, _("%s, against an ideal of %s"),
            rl_curves_format(curves, code->seconds[position]).text,
            rl_curves_format(curves, code->seconds[position] - find_lost(result, code, position))
                .text);
    return g_string_free(text, FALSE);
}

static double find_fastest(const RlCurves *curves)
{
    double fastest = INFINITY;
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        for (guint i = 0; i < curves->positions->len; i++)
            fastest = fmin(fastest, curves->curves[curve].points[i].total);
    }
    return fastest;
}

static gboolean draw_overview(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    const RlSeriesResult *result = rl_series_get_result(RL_SERIES(subject));
    const RlCurves *curves = result->curves;
    gboolean has_gaps = FALSE;
    for (guint row = 0; row < curves->n_curves; row++)
        has_gaps |= curves->curves[row].n_measured < curves->positions->len;
    if (!rl_series_chart_frame(canvas, RL_SERIES(subject), _("each total, against the fastest"),
                               has_gaps ? _("an empty cell has no run") : NULL, error))
        return FALSE;
    g_autoptr(GPtrArray) heads = list_heads(curves);
    g_autofree RlTileRow *rows = g_new0(RlTileRow, curves->n_curves);
    g_autofree RlTile *tiles = g_new0(RlTile, (gsize)curves->n_curves * heads->len);
    double fastest = find_fastest(curves);
    for (guint row = 0; row < curves->n_curves; row++) {
        rows[row].label = curves->curves[row].name;
        for (guint i = 0; i < heads->len; i++) {
            double ratio = curves->curves[row].points[i].total / fastest;
            gboolean is_tie = ratio <= 1 + result->choices->tie / 100;
            RlTile *tile = &tiles[row * heads->len + i];
            if (isnan(ratio))
                continue;
            *tile = (RlTile){rl_curves_format(curves, ratio * fastest),
                             .quantity = is_tie ? NAN : ratio, .is_bold = is_tie};
            if (is_tie)
                g_strlcpy(tile->detail.text, ratio == 1 ? _("fastest") : _("tie"),
                          sizeof tile->detail.text);
            else
                g_snprintf(tile->detail.text, sizeof tile->detail.text, _("%s slower"),
                           rl_format_ratio(ratio).text);
        }
    }
    RlColorScale colors = {RL_COLORING_RATIO, LARGEST_RATIO, .unit = "", .low_label = _("faster"),
                           .high_label = _("slower")};
    return rl_tiles_draw(&(RlTiles){rows, curves->n_curves, heads, tiles, colors}, canvas, error);
}

static char *describe_overview(RlChartSubject *subject, const RlRegion *region)
{
    const RlCurves *curves = rl_series_get_result(RL_SERIES(subject))->curves;
    if (region->column < 0)
        return g_strdup(curves->curves[region->row].name);
    return g_string_free(rl_series_chart_describe_point(curves, region->row, region->column),
                         FALSE);
}

static gboolean has_counts(const RlChartInput *input)
{
    return rl_series_chart_has_data(input, RL_ASKS_SCALING);
}

static gboolean has_two_dimensions(const RlChartInput *input)
{
    return rl_series_chart_has_data(input, RL_ASKS_OVERVIEW);
}

const RlChartKind rl_bottlenecks_kind = {
    .label = N_("Bottlenecks"),
    .showing = RL_SHOWN_AS_SERIES,
    .has_data = has_counts,
    .make_subject = rl_series_chart_make_subject,
    .draw = draw_bottlenecks,
    .describe = describe_bottleneck,
    .anchor = rl_series_chart_anchor,
};

const RlChartKind rl_overview_kind = {
    .label = N_("Overview"),
    .showing = RL_SHOWN_AS_SERIES,
    .has_data = has_two_dimensions,
    .make_subject = rl_series_chart_make_subject,
    .draw = draw_overview,
    .describe = describe_overview,
    .anchor = rl_series_chart_anchor,
};
