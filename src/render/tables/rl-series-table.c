#include "render/tables/rl-series-table.h"

#include "render/tables/rl-summary.h"

#include <glib/gi18n.h>

static const RlMeasurement *get_point(const RlCurves *curves, guint curve, guint position)
{
    return &curves->curves[curve].points[position];
}

/* A process is a thread at least. */
static double count_threads(const RlStudyRun *run)
{
    return fmax(run->values[RL_BY_THREADS].number, run->values[RL_BY_PROCESSES].number);
}

static void add_json_points(RlJsonWriter *json, const RlSeriesResult *result, guint curve)
{
    const RlCurves *curves = result->curves;
    rl_json_open(json, "points", '[');
    for (guint i = 0; i < curves->positions->len; i++) {
        const RlMeasurement *point = get_point(curves, curve, i);
        if (!point->run)
            continue;
        rl_json_open(json, NULL, '{');
        if (result->scaling) {
            rl_json_add_number(json, "threads", count_threads(point->run));
            rl_json_add_number(json, "processes", point->run->values[RL_BY_PROCESSES].number);
        } else {
            rl_json_add_string(json, rl_dimension_get_id(curves->axis),
                               rl_curves_get_position(curves, i).text);
        }
        rl_json_add_number(json, "total", point->total);
        if (result->scaling) {
            rl_json_add_number(json, "speedup", result->scaling->growths[curve].speedups[i]);
            rl_json_add_number(json, "efficiency", result->scaling->growths[curve].efficiencies[i]);
        }
        rl_json_add_number(json, "repeats", rl_build_get_n_runs(point->run->build));
        rl_json_add_number(json, "low", point->low);
        rl_json_add_number(json, "high", point->high);
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
}

static void add_json_growth(RlJsonWriter *json, const RlSeriesResult *result, guint curve)
{
    const RlGrowth *growth = &result->scaling->growths[curve];
    const RlCurves *curves = result->curves;
    rl_json_add_string(json, "scaling", growth->is_weak ? "weak" : "strong");
    rl_json_add_number(json, "best",
                       growth->is_weak || !curves->is_on_the_clock
                           ? NAN
                           : rl_curves_get_position(curves, growth->best).number);
    rl_json_add_number(json, "serial_share", rl_growth_find_serial_share(growth, growth->last));
    rl_json_open(json, "rows", '[');
    for (guint i = 0; i < result->scaling->bottlenecks->len; i++) {
        const RlBottleneck *code = &g_array_index(result->scaling->bottlenecks, RlBottleneck, i);
        if (code->curve != curve)
            continue;
        rl_json_open(json, NULL, '{');
        rl_json_add_string(json, "name", code->name);
        rl_json_add_string(json, "kind",
                           code->is_loop        ? "loop"
                           : code->is_remainder ? "remainder"
                           : code->is_serial    ? "serial"
                                                : "code");
        rl_json_add_number(json, "lost", code->lost);
        rl_json_open(json, "values", '[');
        for (guint k = 0; k < curves->positions->len; k++) {
            if (get_point(curves, curve, k)->run)
                rl_json_add_number(json, NULL, code->seconds[k]);
        }
        rl_json_close(json, ']');
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
}

static void add_json_events(RlJsonWriter *json, const RlSeriesResult *result, guint curve)
{
    const RlTimeline *timeline = result->timeline;
    rl_json_open(json, "changes", '[');
    for (guint i = 0; i < timeline->changes->len; i++) {
        const RlChange *change = &g_array_index(timeline->changes, RlChange, i);
        if (change->curve != curve)
            continue;
        rl_json_open(json, NULL, '{');
        rl_json_add_string(json, "date",
                           rl_curves_get_position(result->curves, change->position).text);
        rl_json_add_number(json, "slowdown", 100 * rl_change_get_slowdown(change));
        rl_json_add_number(json, "before", change->before);
        rl_json_add_number(json, "after", change->after);
        rl_json_open(json, "rows", '[');
        for (guint k = 0; k < change->rows.count; k++) {
            rl_json_open(json, NULL, '{');
            rl_json_add_string(json, "name", change->rows.rows[k]->name);
            rl_json_add_number(json, "seconds",
                               copysign(change->rows.seconds[k], change->after - change->before));
            rl_json_close(json, '}');
        }
        rl_json_close(json, ']');
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
    rl_json_open(json, "outliers", '[');
    for (guint i = 0; i < timeline->outliers->len; i++) {
        const RlOutlier *outlier = &g_array_index(timeline->outliers, RlOutlier, i);
        if (outlier->curve == curve)
            rl_json_add_string(json, NULL,
                               rl_curves_get_position(result->curves, outlier->position).text);
    }
    rl_json_close(json, ']');
}

static char *write_json(const RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    RlJsonWriter json = rl_json_start();
    rl_json_add_string(&json, "headline", result->headline);
    rl_json_add_string(&json, "dimension", rl_dimension_get_id(curves->axis));
    rl_json_add_string(&json, "unit", rl_metric_unscale(curves->metric)->unit);
    rl_json_open(&json, "series", '[');
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        rl_json_open(&json, NULL, '{');
        rl_json_add_string(&json, "name", curves->curves[curve].name);
        add_json_points(&json, result, curve);
        if (result->scaling)
            add_json_growth(&json, result, curve);
        if (result->timeline)
            add_json_events(&json, result, curve);
        rl_json_close(&json, '}');
    }
    rl_json_close(&json, ']');
    rl_findings_add_json(&json, result->findings);
    return rl_json_finish(&json);
}

static void add_number(RlTableGrid *grid, double number)
{
    rl_table_grid_add_cell(grid, isfinite(number) ? rl_format_data(number).text : NULL);
}

static void add_data_row(RlTableGrid *grid, const RlSeriesResult *result, guint curve, guint at)
{
    const RlMeasurement *point = get_point(result->curves, curve, at);
    rl_table_grid_add_cell(grid, result->curves->curves[curve].name);
    if (result->scaling) {
        add_number(grid, count_threads(point->run));
        add_number(grid, point->run->values[RL_BY_PROCESSES].number);
        add_number(grid, point->total);
        add_number(grid, result->scaling->growths[curve].speedups[at]);
        add_number(grid, result->scaling->growths[curve].efficiencies[at]);
        return;
    }
    rl_table_grid_add_cell(grid, rl_curves_get_position(result->curves, at).text);
    add_number(grid, point->total);
    if (result->timeline) {
        const RlChange *change = rl_timeline_find_change(result->timeline, curve, at);
        add_number(grid, change ? 100 * rl_change_get_slowdown(change) : NAN);
        add_number(grid, rl_timeline_find_outlier(result->timeline, curve, at) != NULL);
    }
}

static void fill_with_data(RlTableGrid *grid, const RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    const char *const *headings =
        result->scaling
            ? (const char *[]){"threads", "processes", "total", "speedup", "efficiency", NULL}
            : (const char *[]){rl_dimension_get_id(curves->axis), "total",
                               result->timeline ? "slowdown" : NULL, "outlier", NULL};
    rl_table_grid_add_column(grid, "name", FALSE);
    for (guint i = 0; headings[i]; i++)
        rl_table_grid_add_column(grid, headings[i], i > 0 || result->scaling);
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        for (guint i = 0; i < curves->positions->len; i++) {
            if (get_point(curves, curve, i)->run)
                add_data_row(grid, result, curve, i);
        }
    }
}

static void add_total(RlTableGrid *grid, const RlCurves *curves, double total)
{
    rl_table_grid_add_cell(grid, isnan(total) ? NULL : rl_curves_format(curves, total).text);
}

static void fill_scaling(RlTableGrid *grid, const RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    rl_table_grid_add_column(grid, _("Build"), FALSE);
    rl_table_grid_add_column(grid, rl_dimension_get_label(curves->axis), TRUE);
    rl_table_grid_add_column(grid, _("Total"), TRUE);
    rl_table_grid_add_column(grid, _("Speed-up"), TRUE);
    rl_table_grid_add_column(grid, _("Efficiency"), TRUE);
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        const RlGrowth *growth = &result->scaling->growths[curve];
        for (guint i = 0; i < curves->positions->len; i++) {
            gboolean is_known = !isnan(growth->speedups[i]);
            if (!get_point(curves, curve, i)->run)
                continue;
            rl_table_grid_add_cell(grid, curves->curves[curve].name);
            rl_table_grid_add_cell(grid, rl_curves_get_position(curves, i).text);
            add_total(grid, curves, get_point(curves, curve, i)->total);
            rl_table_grid_add_cell(grid,
                                   is_known ? rl_format_ratio(growth->speedups[i]).text : NULL);
            rl_table_grid_add_cell(grid,
                                   is_known ? rl_format_share(growth->efficiencies[i]).text : NULL);
        }
    }
}

static void fill_bottlenecks(RlTableGrid *grid, const RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    rl_table_grid_add_column(grid, _("Build"), FALSE);
    rl_table_grid_add_column(grid, _("Name"), FALSE);
    for (guint i = 0; i < curves->positions->len; i++) {
        g_autofree char *heading = rl_curves_dup_position(curves, i);
        rl_table_grid_add_column(grid, heading, TRUE);
    }
    for (guint row = 0; row < result->scaling->bottlenecks->len; row++) {
        const RlBottleneck *code = &g_array_index(result->scaling->bottlenecks, RlBottleneck, row);
        rl_table_grid_add_cell(grid, curves->curves[code->curve].name);
        rl_table_grid_add_cell(grid, code->label);
        for (guint i = 0; i < curves->positions->len; i++)
            add_total(grid, curves, code->seconds[i]);
    }
}

static void fill_by_position(RlTableGrid *grid, const RlCurves *curves)
{
    rl_table_grid_add_column(grid, rl_dimension_get_label(curves->axis), FALSE);
    for (guint curve = 0; curve < curves->n_curves; curve++)
        rl_table_grid_add_column(grid, curves->curves[curve].name, TRUE);
    for (guint i = 0; i < curves->positions->len; i++) {
        rl_table_grid_add_cell(grid, rl_curves_get_position(curves, i).text);
        for (guint curve = 0; curve < curves->n_curves; curve++)
            add_total(grid, curves, get_point(curves, curve, i)->total);
    }
}

RlTableGrid *rl_series_table_new(RlSeries *series)
{
    const RlSeriesResult *result = rl_series_get_result(series);
    RlTableGrid *grid = rl_table_grid_new();
    g_autofree char *title = g_strdup_printf(_("%s: %s"), result->curves->title, result->headline);
    rl_table_grid_set_title(grid, title);
    if (result->choices->kind == RL_KIND_BOTTLENECKS)
        fill_bottlenecks(grid, result);
    else if (result->scaling)
        fill_scaling(grid, result);
    else
        fill_by_position(grid, result->curves);
    rl_table_grid_add_note(grid, result->curves->basis);
    if (result->curves->has_repeats)
        rl_table_grid_add_note(grid, _("medians of repeated runs"));
    rl_findings_add_points(grid, result->findings);
    return grid;
}

char *rl_series_table_write(RlSeries *series, const RlExporter *format)
{
    if (format == &rl_json_exporter)
        return write_json(rl_series_get_result(series));
    g_autoptr(RlTableGrid) grid =
        format->is_for_people ? rl_series_table_new(series) : rl_table_grid_new();
    if (!format->is_for_people)
        fill_with_data(grid, rl_series_get_result(series));
    return rl_table_grid_write(grid, format);
}
