#pragma once

#include "analysis/findings/rl-findings.h"
#include "analysis/series/rl-scaling.h"
#include "analysis/series/rl-series-plan.h"
#include "analysis/series/rl-timeline.h"

/** The subject of the charts that follow a dimension through all reports. Immutable. */
#define RL_TYPE_SERIES (rl_series_get_type())
G_DECLARE_FINAL_TYPE(RlSeries, rl_series, RL, SERIES, GObject)

typedef struct {
    const RlChoices *choices;
    RlQuestion question;
    RlCurves *curves;
    RlSettled settled;
    /** Each is NULL for the other questions. */
    RlScaling *scaling;
    RlTimeline *timeline;
    /** The result, in one line. */
    char *headline;
    /** Of RlFinding, without charts: the explanations, then the cautions. */
    GArray *findings;
} RlSeriesResult;

/** The kind of @view says what is asked. */
RlSeries *rl_series_new(RlStudy *study, RlView *view);
const RlSeriesResult *rl_series_get_result(RlSeries *self);

/** Fails, and says what is needed, where there are no curves. */
gboolean rl_series_check(RlSeries *self, GError **error);

/** The bottlenecks that a chart shows: the worst few of each curve. */
const GPtrArray *rl_series_get_shown_bottlenecks(RlSeries *self);

/* The rules that give a result its headline and findings. Findings take their @text. */

void rl_series_explain(RlSeriesResult *result, const char *kind, char *text);
void rl_series_caution(RlSeriesResult *result, const char *kind, char *text);
void rl_series_tell_scaling(RlSeriesResult *result);
void rl_series_tell_history(RlSeriesResult *result);
void rl_series_tell_overview(RlSeriesResult *result);

/** "14 March", with the year where the curves span more than one. */
char *rl_series_dup_day(const RlCurves *curves, guint position);

/** "+0.96 s, 0.91 s of it in limiter" */
char *rl_change_dup_note(const RlChange *change, const RlSeriesResult *result);
