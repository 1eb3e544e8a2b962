#pragma once

#include "import/maqao/rl-html-page.h"
#include "model/rl-report.h"

/** Gives the builds of @report their times and facts; FALSE when @index is about other runs. */
gboolean rl_html_index_apply(const RlHtmlPage *index, RlReport *report);
