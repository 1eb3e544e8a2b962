#pragma once

#include "app/rl-chart-view.h"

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

    /* What the scene shows, which may trail the workspace's subject. */
    gpointer subject;
    RlScene *scene;
    char *message;
    RlCell hovered;
    RlCell selected;
};

/** Adds the controllers for the pointer. */
void rl_chart_view_input_init(RlChartView *self);
