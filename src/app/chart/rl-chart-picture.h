#pragma once

#include "app/chart/rl-chart-cursor.h"
#include "chart/rl-chart.h"

#include <gtk/gtk.h>

/** A chart as it is laid out and painted on a widget, or the message that stands in its place. */
typedef struct _RlChartPicture RlChartPicture;

/** @widget gives the font and the size, and outlives it. */
RlChartPicture *rl_chart_picture_new(GtkWidget *widget);
void rl_chart_picture_free(RlChartPicture *self);

/** It fills in the theme and typesetter of @page. Without a size of text, it tries a slide first.
 */
void rl_chart_picture_lay_out(RlChartPicture *self, RlChartSubject *subject, RlPage page);

/** NULL while there is a message, or nothing yet. */
const RlScene *rl_chart_picture_get_scene(const RlChartPicture *self);

const RlRegion *rl_chart_picture_pick(const RlChartPicture *self, double x, double y);

/** Where @cell is on screen: its own box, else its whole row's. */
gboolean rl_chart_picture_locate(const RlChartPicture *self, RlCell cell, RlRect *box);

void rl_chart_picture_snapshot(RlChartPicture *self, GtkSnapshot *snapshot, RlCell hovered,
                               RlCell selected);

/** Gives the widget the label that a screen reader speaks for @cell, or for the whole chart. */
void rl_chart_picture_announce(const RlChartPicture *self, RlChartSubject *subject, RlCell cell);
