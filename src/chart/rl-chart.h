#pragma once

#include "analysis/rows/rl-comparison.h"
#include "analysis/verdict/rl-campaign.h"
#include "chart/rl-scene.h"

/** What a chart is laid out on. */
typedef struct {
    double width;
    double height;
    const RlTheme *theme;
    RlTypesetter *typesetter;
    /** In pixels; 0 to scale the text with the page, as on a slide. */
    double text_size;
    /** On screen, rows and columns keep their size and scroll. Otherwise all of them must fit. */
    gboolean scrolls;
    guint first_row;
    guint first_column;
} RlPage;

/**
 * The chart of @subject: an RlCampaign, or an RlComparison, whose view names the kind. The error
 * says what to change.
 */
RlScene *rl_chart_layout(gpointer subject, const RlPage *page, GError **error);

/** The exact values behind a region of that chart, as lines of text. */
char *rl_chart_describe_region(gpointer subject, const RlRegion *region);
