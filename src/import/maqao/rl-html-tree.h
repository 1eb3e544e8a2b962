#pragma once

#include "import/maqao/rl-html-page.h"
#include "model/rl-report-builder.h"

/**
 * Gives an empty @builder the runs and functions of a page of functions and loops. A lone run is
 * called @name. Sets @has_mean_times when the times are means over threads, as up to MAQAO 2.13.
 */
gboolean rl_html_tree_read(const RlHtmlPage *page, const char *name, RlReportBuilder *builder,
                           gboolean *has_mean_times, GError **error);

/** Whether the page at @path has columns for several runs, found without parsing it. */
gboolean rl_html_tree_has_several_runs(RlTree *files, const char *path);
