#pragma once

#include "support/rl-test.h"

/** Writes a whole page with that title and returns its path. */
const char *rl_test_html_write(RlTestFolder *folder, const char *name, const char *title,
                               const char *body);

/** Reads the pages at @path as the input "input". */
RlReport *rl_test_html_read(const char *path);

/** Asserts that the pages at @path are refused with a message that matches @pattern. */
void rl_test_html_assert_refused(const char *path, const char *pattern);

/** A line of "name@module: 1.00 NA" for each symbol. */
char *rl_test_html_list(RlReport *report, RlKnownMetric metric);

typedef enum {
    RL_HTML_NONE,
    RL_HTML_SINGLE_RUN,
    /** Several runs, or pages that reading refuses. */
    RL_HTML_STANDS_ALONE,
} RlHtmlKind;

RlHtmlKind rl_test_html_classify(const char *path);
