#pragma once

#include "app/rl-background.h"
#include "app/rl-workspace.h"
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

    RlLoader *loader;
    GCancellable *loading;
    /* Whether the user has yet to act, so that a second report may bring up the campaign. */
    gboolean is_landing;

    RlComparison *comparison;
    RlCampaign *campaign;
    GCancellable *comparing;
    gboolean is_stale;
    guint compare_source;
};

/** Computes the comparison again, once the changes that come together are in. */
void rl_workspace_queue_comparing(RlWorkspace *self);

/** The same after a pause, for reports that arrive one after another. */
void rl_workspace_queue_comparing_soon(RlWorkspace *self);

void rl_workspace_drop_loader(RlWorkspace *self);
