#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "analysis/verdict/rl-campaign.h"
#include "app/state/rl-explorer.h"
#include "app/state/rl-opener.h"

/**
 * Where one window is in its document: a report, the view, the selection, and the comparison that
 * they give. "collection", "report" and "comparison" are properties. The comparison is computed off
 * the main thread, so it follows the others a moment later.
 */
#define RL_TYPE_WORKSPACE (rl_workspace_get_type())
G_DECLARE_FINAL_TYPE(RlWorkspace, rl_workspace, RL, WORKSPACE, GObject)

/** With an empty document. */
RlWorkspace *rl_workspace_new(void);

/* The same objects for the life of the workspace. The view's choices go into the document. */
RlDocument *rl_workspace_get_document(RlWorkspace *self);
RlOpener *rl_workspace_get_opener(RlWorkspace *self);
RlExplorer *rl_workspace_get_explorer(RlWorkspace *self);
RlView *rl_workspace_get_view(RlWorkspace *self);

/** Whether a load or a comparison is still to come. */
gboolean rl_workspace_is_busy(RlWorkspace *self);

/* These are NULL until something is open. */
RlCollection *rl_workspace_get_collection(RlWorkspace *self);
RlReport *rl_workspace_get_report(RlWorkspace *self);
RlComparison *rl_workspace_get_comparison(RlWorkspace *self);

/** What the chart shows: the campaign or the comparison. It changes with "comparison". */
gpointer rl_workspace_get_subject(RlWorkspace *self);

/** Shows @report, with the baseline and other choices that it last had, and leaves the campaign. */
void rl_workspace_show_report(RlWorkspace *self, RlReport *report);

/** The chart of all reports that suits the runs, or RL_N_KINDS where there is none. */
RlKind rl_workspace_get_overall_kind(RlWorkspace *self);
void rl_workspace_show_campaign(RlWorkspace *self);

/**
 * Shows a report whose columns are the values of @dimension; in the overview, makes them its
 * columns. Such a report joins the document only when it is put on a slide. RL_N_DIMENSIONS goes
 * back.
 */
void rl_workspace_compare_by(RlWorkspace *self, RlDimension dimension);

/** Whether the report, or the reports if @kind spans them, have the data for @kind. */
gboolean rl_workspace_offers(RlWorkspace *self, RlKind kind);

/** The view as it would be with @report shown. */
RlView *rl_workspace_dup_view_for(RlWorkspace *self, RlReport *report);

/** Adds @report to the document, and shows it. */
void rl_workspace_add_report(RlWorkspace *self, RlReport *report);

/** Undoes or redoes an edit, and shows the report that it was about. */
void rl_workspace_step(RlWorkspace *self, RlDirection direction);

/** The view as a slide that highlights the selected row. */
RlSlide *rl_workspace_make_slide(RlWorkspace *self);
void rl_workspace_show_slide(RlWorkspace *self, RlSlide *slide);

/** The key of the selected row and the id of the selected build; "" for none. */
const char *rl_workspace_get_selected_row(RlWorkspace *self);
const char *rl_workspace_get_selected_build(RlWorkspace *self);

/** Emits "selection-changed". */
void rl_workspace_select(RlWorkspace *self, const char *row_key, const char *build_id);
