#pragma once

#include "import/maqao/rl-html-page.h"
#include "model/rl-report-builder.h"

/** Gives the symbols that @builder has the source lines of their groups in a comparison page. */
gboolean rl_html_groups_read_sources(const RlHtmlPage *page, RlReportBuilder *builder,
                                     GError **error);

/** Gives an empty @builder the builds and symbols of those groups, with their source lines. */
gboolean rl_html_groups_read_symbols(const RlHtmlPage *page, RlReportBuilder *builder,
                                     GError **error);
