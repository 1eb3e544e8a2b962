#pragma once

#include "chart/rl-canvas.h"

/** How the window shows a kind. */
typedef enum {
    /** The chart, under its controls and beside the details. */
    RL_SHOWN_WITH_CONTROLS,
    /** The chart and nothing else. */
    RL_SHOWN_ALONE,
    /** A strip above the findings. */
    RL_SHOWN_WITH_FINDINGS,
    /** As a table. It is a chart only on slides and in exports of the window. */
    RL_SHOWN_AS_TABLE,
    /** The chart of an RlSeries, with its findings and its table. */
    RL_SHOWN_AS_SERIES,
} RlShowing;

/** A kind of chart. RL_FOR_EACH_KIND lists them, with their ids, rows and controls. */
typedef struct {
    /** Marked with N_(). */
    const char *label;
    /** Kinds with a place are in the window's switcher, lowest first. 0 for none. */
    guint place;
    RlShowing showing;
    /** Whether a click on the head of a column sorts by it. */
    gboolean sorts_by_heads;

    /** A quick look. NULL where every report has the data. */
    gboolean (*has_data)(const RlChartInput *input);
    /** Does the slow work, so that drawing is quick. NULL for the report's comparison. */
    RlChartSubject *(*make_subject)(const RlChartInput *input);
    /** Draws the chart, frame included, or says why it cannot. */
    gboolean (*draw)(RlCanvas *canvas, RlChartSubject *subject, GError **error);
    /** The exact values behind a region, as lines of text. NULL for those of a comparison's cell.
     */
    char *(*describe)(RlChartSubject *subject, const RlRegion *region);
    /**
     * The names by which a callout points to a region; none for one that takes no callout. Names
     * that the subject does not hold go in @strings. NULL for a comparison's rows and cells.
     */
    RlAnnotation (*anchor)(RlChartSubject *subject, const RlRegion *region, GStringChunk *strings);
} RlChartKind;

#define RL_DECLARE_CHART_KIND(name, id, pick, traits) extern const RlChartKind rl_##id##_kind;
RL_FOR_EACH_KIND(RL_DECLARE_CHART_KIND)

const RlChartKind *rl_chart_kind_get(RlKind kind);
gboolean rl_chart_kind_has_data(RlKind kind, const RlChartInput *input);

/** The RlKinds of the switcher, in order. */
GArray *rl_chart_kinds_list_placed(void);

/** The ids that --kind takes, as strings. */
GPtrArray *rl_chart_kinds_list_ids(void);

/** A reference to the comparison of @input's report under its view. */
RlComparison *rl_chart_input_compare(const RlChartInput *input);
