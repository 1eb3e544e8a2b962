#include "chart/guides/rl-series-plot.h"

#include "chart/guides/rl-callout.h"
#include "model/rl-compiler.h"

#include <glib/gi18n.h>

/* In ems. */
#define WHISKER_CAP 0.25
#define AXIS_ROOM 2.5
#define ROOMY_WIDTH 58.0
#define ROOMY_HEIGHT 24.0
#define ROOMY_ROW 1.7
#define LEGEND_ROOM 5.5

RlChartSubject *rl_series_chart_make_subject(const RlChartInput *input)
{
    g_autoptr(RlStudy) study = rl_study_new(input->reports, input->views);
    return RL_CHART_SUBJECT(rl_series_new(study, input->view));
}

gboolean rl_series_chart_has_data(const RlChartInput *input, RlQuestion question)
{
    g_autoptr(RlStudy) study = rl_study_new(input->reports, input->views);
    return rl_study_answers(study, question);
}

RlAnnotation rl_series_chart_anchor(RlChartSubject *subject, const RlRegion *region,
                                    GStringChunk *strings)
{
    const RlSeriesResult *result = rl_series_get_result(RL_SERIES(subject));
    if (region->row < 0 || region->column < 0)
        return (RlAnnotation){0};
    gboolean is_plot = rl_chart_subject_get_outline(subject).has_rows_across;
    guint curve = is_plot ? region->column : region->row;
    const RlBottleneck *code =
        result->choices->kind == RL_KIND_BOTTLENECKS
            ? rl_series_get_shown_bottlenecks(RL_SERIES(subject))->pdata[curve]
            : NULL;
    return (RlAnnotation){
        .row = code ? code->name : NULL,
        .build = result->curves->curves[code ? code->curve : curve].name,
        .at = rl_curves_get_position(result->curves, is_plot ? region->row : region->column).text,
    };
}

gboolean rl_series_chart_frame(RlCanvas *canvas, RlSeries *series, const char *shown,
                               const char *note, GError **error)
{
    if (!rl_series_check(series, error))
        return FALSE;
    const RlSeriesResult *result = rl_series_get_result(series);
    const RlCurves *curves = result->curves;
    const char *parts[] = {curves->profiler, note, curves->basis,
                           curves->has_repeats ? _("medians of repeated runs") : NULL};
    g_autoptr(GString) source = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i])
            g_string_append_printf(source, "%s%s", source->len > 0 ? " · " : "", parts[i]);
    }
    g_autofree char *subtitle = g_strjoin(" · ", curves->title, shown, NULL);
    rl_canvas_frame(canvas, *result->choices->title ? result->choices->title : result->headline,
                    subtitle, source->str);
    rl_callout_prepare(canvas);
    RlOutline outline = rl_chart_subject_get_outline(RL_CHART_SUBJECT(series));
    double height =
        outline.has_rows_across ? ROOMY_HEIGHT : ROOMY_ROW * outline.n_rows + LEGEND_ROOM;
    if (rl_canvas_can_enlarge(canvas, height * canvas->em))
        rl_canvas_enlarge(canvas, ROOMY_WIDTH * canvas->em, height * canvas->em);
    return TRUE;
}

static const char *get_compiler(const RlCurve *curve)
{
    const char *compiler = rl_compiler_identify(curve->name, NULL);
    return compiler ? compiler : rl_build_get_compiler(curve->run->build);
}

RlColor rl_series_chart_get_color(const RlCurves *curves, guint curve)
{
    g_autofree const char **compilers = g_new(const char *, curves->n_curves);
    for (guint i = 0; i < curves->n_curves; i++)
        compilers[i] = get_compiler(&curves->curves[i]);
    return rl_palette_among(compilers, curves->n_curves, curve);
}

RlLineSet rl_line_set_start(void)
{
    return (RlLineSet){g_array_new(FALSE, FALSE, sizeof(RlLine)),
                       g_ptr_array_new_with_free_func(g_free)};
}

void rl_line_set_clear(RlLineSet *self)
{
    g_array_unref(self->lines);
    g_ptr_array_unref(self->storage);
}

RlPoint *rl_line_set_add(RlLineSet *self, RlLine line, char *label)
{
    RlPoint *values = g_new0(RlPoint, line.n_values);
    line.values = values;
    line.label = label;
    g_ptr_array_add(self->storage, values);
    g_ptr_array_add(self->storage, label);
    g_array_append_val(self->lines, line);
    return values;
}

double rl_line_set_find_top(const RlLineSet *self)
{
    double top = 0;
    for (guint i = 0; i < self->lines->len; i++) {
        const RlLine *line = &g_array_index(self->lines, RlLine, i);
        for (guint k = 0; !line->is_reference && k < line->n_values; k++)
            top = fmax(top, line->values[k].y);
    }
    return top;
}

gboolean rl_line_set_draw(RlLineSet *self, RlPlot *plot, RlCanvas *canvas, GError **error)
{
    double room = (canvas->area.height / canvas->em - AXIS_ROOM) / RL_LINE_HEIGHT;
    for (guint i = (guint)fmax(room, 1); i < self->lines->len; i++)
        g_array_index(self->lines, RlLine, i).label = NULL;
    return rl_plot_draw(plot, canvas, (RlLine *)(gpointer)self->lines->data, self->lines->len,
                        error);
}

void rl_plot_draw_whisker(const RlPlot *plot, double x, double low, double high, RlColor color)
{
    if (!(high > low))
        return;
    RlCanvas *canvas = plot->canvas;
    RlPoint ends[] = {rl_plot_place(plot, (RlPoint){x, fmax(low, plot->y.low)}),
                      rl_plot_place(plot, (RlPoint){x, fmin(high, plot->y.high)})};
    double stroke = fmax(canvas->em / 16, 1);
    double cap = WHISKER_CAP * canvas->em;
    rl_canvas_line(canvas, ends, 2, color, stroke, FALSE);
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        const RlPoint across[] = {{ends[i].x - cap, ends[i].y}, {ends[i].x + cap, ends[i].y}};
        rl_canvas_line(canvas, across, 2, color, stroke, FALSE);
    }
}

GString *rl_series_chart_describe_point(const RlCurves *curves, guint curve, guint position)
{
    const RlMeasurement *point = &curves->curves[curve].points[position];
    g_autofree char *label = rl_curves_dup_position(curves, position);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s · %s\n%s", curves->curves[curve].name, label,
                    point->run ? rl_curves_format(curves, point->total).text : _("No run"));
    guint n_runs = !point->run || isnan(point->low) ? 1 : rl_build_get_n_runs(point->run->build);
    if (n_runs > 1)
        g_string_append_printf(
            g_string_append_c(text, '\n'),
            ngettext("Median of %u run, from %s to %s", "Median of %u runs, from %s to %s", n_runs),
            n_runs, rl_curves_format(curves, point->low).text,
            rl_curves_format(curves, point->high).text);
    return text;
}
