#pragma once

#include "app/chart/rl-chart-cursor.h"

#include <gtk/gtk.h>

/** The "chart." actions on the selected cell, with their keys. */
typedef struct _RlChartActions RlChartActions;

/** Adds them to @widget. It borrows all three. */
RlChartActions *rl_chart_actions_new(GtkWidget *widget, RlWorkspace *workspace,
                                     RlChartCursor *cursor);
void rl_chart_actions_free(RlChartActions *self);

/** Disables the items of the context menu that the selection gives nothing to act on. */
void rl_chart_actions_prepare_menu(RlChartActions *self);
