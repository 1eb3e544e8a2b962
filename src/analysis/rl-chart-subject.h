#pragma once

#include "model/rl-report.h"
#include "model/view/rl-view.h"

/** What a chart is drawn from, such as a comparison or a campaign. Immutable, for any thread. */
#define RL_TYPE_CHART_SUBJECT (rl_chart_subject_get_type())
G_DECLARE_INTERFACE(RlChartSubject, rl_chart_subject, RL, CHART_SUBJECT, GObject)

typedef struct {
    /** Their kind says which chart it is for. */
    const RlChoices *choices;
    /** NULL where it is about several. */
    RlReport *report;
    /** What the regions of its chart count, and the keyboard steps through. */
    guint n_rows;
    guint n_columns;
    /** Whether its rows are the places along the horizontal axis, and its columns the lines. */
    gboolean has_rows_across;
} RlOutline;

struct _RlChartSubjectInterface {
    GTypeInterface parent;
    RlOutline (*get_outline)(RlChartSubject *self);
    /** Optional. */
    RlReport *(*get_linked_report)(RlChartSubject *self, guint row, int column);
};

RlOutline rl_chart_subject_get_outline(RlChartSubject *self);

/** The report that a click on a cell leads to, or NULL. Either index may be -1. */
RlReport *rl_chart_subject_get_linked_report(RlChartSubject *self, int row, int column);
