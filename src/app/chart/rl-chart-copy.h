#pragma once

#include "analysis/rl-chart-subject.h"

#include <gtk/gtk.h>

/** Puts the chart of @subject on the clipboard as a PNG, in the size and style last exported. */
void rl_chart_copy_to_clipboard(gpointer widget, RlChartSubject *subject);
