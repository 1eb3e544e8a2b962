#pragma once

#include "import/rl-tree.h"
#include "model/rl-report.h"

/**
 * Offers the builds of @report, which is not finished, the loops on the page that lies beside its
 * page of @functions. With @has_mean_times, the pages' times are means over threads.
 */
void rl_html_offer_loops(RlReport *report, RlTree *tree, const char *functions,
                         gboolean is_comparison, gboolean has_mean_times);
