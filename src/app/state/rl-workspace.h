#pragma once

#include "analysis/rows/rl-comparison.h"
#include "analysis/verdict/rl-campaign.h"
#include "review/rl-review.h"

/**
 * What one window shows: a collection, one of its reports, the view, and the comparison that they
 * give. Each is a property. The comparison is computed off the main thread, so it follows the
 * others a moment later.
 *
 * "opened" is emitted when other results replace those that were open, and "nothing-opened"
 * (RlCollection) when paths held no report; what was open stays open. "loaded" follows a whole load
 * or reload, with a sentence for the user, or "". "handed-over" (RlReport, RlReport) tells of a
 * report that another takes the place of.
 */
#define RL_TYPE_WORKSPACE (rl_workspace_get_type())
G_DECLARE_FINAL_TYPE(RlWorkspace, rl_workspace, RL, WORKSPACE, GObject)

RlWorkspace *rl_workspace_new(void);

/** Loads @paths in the background; "loading" and "progress" follow the work. */
void rl_workspace_open(RlWorkspace *self, const char *const *paths);

/** Shows the reports of @review, which are not read from disk again. */
void rl_workspace_open_review(RlWorkspace *self, const RlReview *review);

/** Shows @report, beside those that are open, if any. */
void rl_workspace_add_report(RlWorkspace *self, RlReport *report);

/** The reports and their views as they are now, with no slides. */
RlReview *rl_workspace_dup_review(RlWorkspace *self);

/** The view as a slide that highlights the selected row. */
RlSlide *rl_workspace_make_slide(RlWorkspace *self);
void rl_workspace_show_slide(RlWorkspace *self, RlSlide *slide);

/** The paths that were loaded; NULL until some are, and for a review. */
const char *const *rl_workspace_get_paths(RlWorkspace *self);

typedef enum {
    RL_RELOAD_ASKED,
    /** A report that has shrunk is taken to be half-written. */
    RL_RELOAD_CHANGED,
} RlReloadCause;

/** Reads the paths again in the background. A report that cannot be read stays as it was. */
void rl_workspace_reload(RlWorkspace *self, RlReloadCause cause);
void rl_workspace_cancel_reload(RlWorkspace *self, RlReloadCause cause);

/** Renames a build of the report, a moment later. This changes the property "build-names". */
void rl_workspace_rename_build(RlWorkspace *self, const char *build_name, const char *new_name);

/* Positions are in the view's order, and count hidden builds. */
guint rl_workspace_get_build_position(RlWorkspace *self, const char *build_name);
void rl_workspace_move_build(RlWorkspace *self, const char *build_name, guint position);

/** Stops loading, and keeps the reports read so far. */
void rl_workspace_cancel(RlWorkspace *self);
gboolean rl_workspace_is_loading(RlWorkspace *self);

/** Whether a load or a comparison is still to come. */
gboolean rl_workspace_is_busy(RlWorkspace *self);

/** The same object for the life of the workspace. */
RlView *rl_workspace_get_view(RlWorkspace *self);

/* These are NULL until something is open. */
RlCollection *rl_workspace_get_collection(RlWorkspace *self);
RlReport *rl_workspace_get_report(RlWorkspace *self);
RlComparison *rl_workspace_get_comparison(RlWorkspace *self);

/** What the chart shows: the campaign or the comparison. It changes with "comparison". */
gpointer rl_workspace_get_subject(RlWorkspace *self);

/** Shows @report, with the baseline and other choices that it last had, and leaves the campaign. */
void rl_workspace_show_report(RlWorkspace *self, RlReport *report);

/** The view as it would be with @report shown. */
RlView *rl_workspace_dup_view_for(RlWorkspace *self, RlReport *report);

/** The key of the selected row and the name of the selected build; "" for none. */
const char *rl_workspace_get_selected_row(RlWorkspace *self);
const char *rl_workspace_get_selected_build(RlWorkspace *self);

/** Emits "selection-changed". */
void rl_workspace_select(RlWorkspace *self, const char *row_key, const char *build_name);
