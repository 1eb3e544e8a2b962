#pragma once

#include "analysis/dimensions/rl-pivot.h"
#include "analysis/series/rl-series-plan.h"
#include "app/state/rl-document.h"

/**
 * Knows the dimensions of a document's runs, and makes the report that a view's "compare-by" and
 * "where" ask for. "pivoted" (report) comes when that is ready.
 */
#define RL_TYPE_EXPLORER (rl_explorer_get_type())
G_DECLARE_FINAL_TYPE(RlExplorer, rl_explorer, RL, EXPLORER, GObject)

typedef struct {
    RlStudy *study;
    /** The chart of all reports to open on; the campaign unless @has_lead. */
    RlKind lead;
    gboolean has_lead;
    /** Of RL_ALONG() of each RlQuestion that the runs can answer. */
    guint questions;
    /** The dimensions to compare by; none where the reports as they are say it all. */
    guint dimensions;
} RlSurvey;

RlExplorer *rl_explorer_new(RlDocument *document, RlView *view);

/** Of the reports as they are now. Valid until they change. */
const RlSurvey *rl_explorer_get_survey(RlExplorer *self);

/** Starts on the report that the view asks for, if it asks for another than before. */
void rl_explorer_follow_view(RlExplorer *self);

/** What the latest such report was made of, or NULL while the view asks for none. */
const RlPivot *rl_explorer_get_pivot(RlExplorer *self);

gboolean rl_explorer_is_busy(RlExplorer *self);
