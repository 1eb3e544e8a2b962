#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "chart/rl-scene.h"
#include "model/view/rl-annotation.h"

/** What a chart is laid out on. */
typedef struct {
    double width;
    double height;
    const RlTheme *theme;
    RlTypesetter *typesetter;
    /** In pixels; 0 to scale the text with the page, as on a slide. */
    double text_size;
    /** On screen, rows and columns keep their size and scroll. Otherwise all of them must fit. */
    gboolean scrolls;
    guint first_row;
    guint first_column;
    /** A slide's. Without any, the row that the view calls out is highlighted. */
    RlAnnotations annotations;
    /** A summary slide's own RlTakeaways, or NULL for those of the findings. */
    const GArray *takeaways;
} RlPage;

/** What there is to make a chart from. */
typedef struct {
    /** It names the kind. */
    RlView *view;
    /** For a kind that belongs to one report. */
    RlReport *report;
    /** For a kind that spans reports: each RlReport, and its RlView. */
    GPtrArray *reports;
    GPtrArray *views;
    /** That of @report under @view, if it is at hand; else NULL. */
    RlComparison *comparison;
} RlChartInput;

/** Does the analysis that the chart needs, which may take long. */
RlChartSubject *rl_chart_make_subject(const RlChartInput *input);

/** The error says what to change. */
RlScene *rl_chart_layout(RlChartSubject *subject, const RlPage *page, GError **error);

/** The exact values behind a region of that chart, as lines of text. */
char *rl_chart_describe_region(RlChartSubject *subject, const RlRegion *region);

/** The names by which a callout points to a region, if any. They live as long as @subject and
 * @strings. */
RlAnnotation rl_chart_get_anchor(RlChartSubject *subject, const RlRegion *region,
                                 GStringChunk *strings);
