#pragma once

#include "import/maqao/rl-html-page.h"
#include "model/rl-report-builder.h"

/** Gives an empty @builder the builds and symbols of a comparison's page of functions. */
gboolean rl_html_comparison_read(const RlHtmlPage *page, RlReportBuilder *builder, GError **error);
