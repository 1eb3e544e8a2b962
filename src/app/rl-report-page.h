#pragma once

#include "app/rl-workspace.h"

#include <adwaita.h>

/** The middle of the window: the summary, the campaign, or rows with their controls and details. */
#define RL_TYPE_REPORT_PAGE (rl_report_page_get_type())
G_DECLARE_FINAL_TYPE(RlReportPage, rl_report_page, RL, REPORT_PAGE, AdwBin)

void rl_report_page_bind(RlReportPage *self, RlWorkspace *workspace);

/** Puts the cursor in the search entry, going to the heatmap from a page that has none. */
void rl_report_page_start_search(RlReportPage *self);
