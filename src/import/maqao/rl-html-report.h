#pragma once

#include "import/rl-reader.h"

typedef enum {
    /** Not the pages of a MAQAO report. */
    RL_HTML_NONE,
    RL_HTML_SINGLE_RUN,
    /** A comparison in either form, or several runs of one experiment. */
    RL_HTML_SEVERAL_RUNS,
    /** MAQAO's, but with nothing to compare, such as a stability report. Reading it says why. */
    RL_HTML_UNSUPPORTED,
} RlHtmlKind;

/** What the pages at @path, a folder of them or one page, are. It parses no page whole. */
RlHtmlKind rl_html_report_classify(const char *path);

/** Reads those pages, a build for each run. A lone run is named after the input. */
RlReport *rl_html_report_read(const RlInput *input, GError **error);
