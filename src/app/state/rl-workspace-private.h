#pragma once

#include "app/state/rl-background.h"
#include "app/state/rl-workspace.h"
#include "import/rl-loader.h"

struct _RlWorkspace {
    GObject parent_instance;
    RlCollection *collection;
    RlReport *report;
    RlView *view;
    char *selected_row;
    char *selected_build;
    /* From a report's name to the view that it was left with. */
    GHashTable *left_views;
    /* What to show of a report that is picked from the campaign. */
    RlKind report_kind;

    /* From a report's name to its builds' names, as rl_edition_new() takes them. */
    GHashTable *build_names;
    guint n_renaming;
    GCancellable *lifetime;

    GStrv paths;
    /* For a review, in place of the paths. */
    GStrv review_sources;
    GCancellable *reloading;
    RlReloadCause reload_cause;
    /* They differ when builds were renamed while a reload was being prepared. */
    guint n_edits;
    guint n_edits_refreshed;

    GStrv loading_paths;
    RlLoader *loader;
    GCancellable *loading;
    /* Whether the user has yet to act, so that a second report may bring up the campaign. */
    gboolean is_landing;

    RlComparison *comparison;
    RlChartSubject *subject;
    GCancellable *comparing;
    gboolean is_stale;
    guint compare_source;
};

/** Computes the comparison again, once the changes that come together are in. */
void rl_workspace_queue_comparing(RlWorkspace *self);

/** The same after a pause, for reports that arrive one after another. */
void rl_workspace_queue_comparing_soon(RlWorkspace *self);

void rl_workspace_drop_loader(RlWorkspace *self);

/** Replaces what is open, and emits "opened". */
void rl_workspace_adopt(RlWorkspace *self, RlCollection *collection);

/** Gives @to the place and the choices of @from. The caller notifies "report". */
void rl_workspace_hand_over(RlWorkspace *self, RlReport *from, RlReport *to);

GVariant *rl_workspace_get_build_names(RlWorkspace *self);
void rl_workspace_set_build_names(RlWorkspace *self, GVariant *names);
