#pragma once

#include "chart/rl-canvas.h"

/* Each draws one kind of chart, frame included, or says why it cannot. */

gboolean rl_heatmap_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);
gboolean rl_bars_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);
gboolean rl_stacked_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);
gboolean rl_summary_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);
gboolean rl_waterfall_chart_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);
gboolean rl_threads_chart_draw(RlCanvas *canvas, RlComparison *comparison, GError **error);

char *rl_stacked_describe(RlComparison *comparison, const RlRegion *region);
char *rl_waterfall_chart_describe(RlComparison *comparison, const RlRegion *region);
char *rl_threads_chart_describe(RlComparison *comparison, const RlRegion *region);

gboolean rl_campaign_chart_draw(RlCanvas *canvas, RlCampaign *campaign, GError **error);
char *rl_campaign_chart_describe(RlCampaign *campaign, int row, int column);
