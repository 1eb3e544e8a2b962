#pragma once

#include "app/chart/rl-chart-view.h"

/** A row and a column of the chart; -1 for none. */
typedef struct {
    int row;
    int column;
} RlCell;

#define RL_NO_CELL ((RlCell){-1, -1})

struct _RlChartView {
    GtkWidget parent_instance;
    RlWorkspace *workspace;
    /* By GtkOrientation. */
    GtkAdjustment *adjustments[2];
    RlTypesetter *typesetter;
    GtkPopover *menu;
    GMenuModel *context_menu;

    /* What the scene shows, which may trail the workspace's subject. */
    gpointer subject;
    char *report_name;
    RlScene *scene;
    char *message;
    gboolean is_laying_out;
    gboolean is_projected;
    /* The scene as painted, so that hovering and selecting repaint only what they cover. */
    GskRenderNode *picture;

    RlCell hovered;
    RlCell selected;
    /* Whether the next layout should scroll to the selection. */
    gboolean seeks_selection;
};

/** How many rows can be selected. */
guint rl_chart_view_count_rows(RlChartView *self);
guint rl_chart_view_count_columns(RlChartView *self);

/** The comparison's selected row, or NULL. */
const RlRow *rl_chart_view_get_selected_row(RlChartView *self);

/** The selected column's build, or NULL. */
const char *rl_chart_view_get_selected_build(RlChartView *self);

/** Selects @cell here and, where it is a comparison's, in the workspace. */
void rl_chart_view_select(RlChartView *self, RlCell cell);

/** Takes the selection from the workspace, and announces it. */
void rl_chart_view_follow_selection(RlChartView *self);

/** Where @cell is on screen: its own box, else its whole row's. */
gboolean rl_chart_view_locate(RlChartView *self, RlCell cell, RlRect *box);

void rl_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

void rl_chart_view_actions_install(GtkWidgetClass *class);
void rl_chart_view_actions_init(RlChartView *self);

/** Opens the context menu at @anchor. */
void rl_chart_view_show_menu(RlChartView *self, RlRect anchor);

/** Adds the controllers for the pointer and the keyboard. */
void rl_chart_view_input_init(RlChartView *self);
