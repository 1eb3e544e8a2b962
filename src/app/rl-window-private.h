#pragma once

#include "app/rl-chart-view.h"
#include "app/rl-sidebar.h"
#include "app/rl-view-bar.h"
#include "app/rl-window.h"

struct _RlWindow {
    AdwApplicationWindow parent_instance;
    RlWorkspace *workspace;

    AdwToastOverlay *toasts;
    GtkStack *title_stack;
    GtkStack *pages;
    GtkWidget *export_button;
    RlSidebar *sidebar;
    RlViewBar *view_bar;
    RlChartView *chart_view;
};

void rl_window_actions_install(GtkWidgetClass *class);

/** Offers the view's properties as the actions "view.kind", "view.metric" and so on. */
void rl_window_actions_bind_view(RlWindow *self);

/** Enables the actions that make sense now. */
void rl_window_actions_update(RlWindow *self);
