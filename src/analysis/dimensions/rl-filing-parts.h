#pragma once

#include "analysis/dimensions/rl-filing.h"

/**
 * Gives a meaning to the parts of paths that hold no plain value: the machine, a serial number that
 * stands for a date or a count that the run states, the build, and else the case.
 */
void rl_filings_explain_parts(GArray *filings, const char *folder);

/** Whether the texts at the same index of two arrays always go together. NULL goes with anything.
 */
gboolean rl_texts_correspond(GPtrArray *first, GPtrArray *second);
