#pragma once

/* What the charts of an RlSeries share. */

#include "analysis/series/rl-series.h"
#include "chart/guides/rl-plot.h"

/** For an RlChartKind. */
RlChartSubject *rl_series_chart_make_subject(const RlChartInput *input);
RlAnnotation rl_series_chart_anchor(RlChartSubject *subject, const RlRegion *region,
                                    GStringChunk *strings);
gboolean rl_series_chart_has_data(const RlChartInput *input, RlQuestion question);

/** Draws the title, a subtitle that ends in @shown, and a source line with @note, if not NULL. */
gboolean rl_series_chart_frame(RlCanvas *canvas, RlSeries *series, const char *shown,
                               const char *note, GError **error);

RlColor rl_series_chart_get_color(const RlCurves *curves, guint curve);

/** Lines that are being gathered for a plot. */
typedef struct {
    /** Of RlLine. */
    GArray *lines;
    GPtrArray *storage;
} RlLineSet;

RlLineSet rl_line_set_start(void);
void rl_line_set_clear(RlLineSet *self);

/** Takes the line's @label, and returns its values to fill in. */
RlPoint *rl_line_set_add(RlLineSet *self, RlLine line, char *label);

/** The largest y of the lines that are no reference. */
double rl_line_set_find_top(const RlLineSet *self);

/** Draws the lines, with only as many labels as there is room for. */
gboolean rl_line_set_draw(RlLineSet *self, RlPlot *plot, RlCanvas *canvas, GError **error);

/** A whisker from @low to @high, unless they are NAN. */
void rl_plot_draw_whisker(const RlPlot *plot, double x, double low, double high, RlColor color);

/** The curve's name, the position and the total with its repeats, as lines of text. */
GString *rl_series_chart_describe_point(const RlCurves *curves, guint curve, guint position);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlLineSet, rl_line_set_clear)
