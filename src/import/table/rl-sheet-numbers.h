#pragma once

#include "model/rl-metric.h"

/** The decimal mark that @cell proves, or 0: "1,234" and "12" prove none. */
char rl_number_find_mark(const char *cell);

/**
 * Reads a measurement of @metric as a spreadsheet shows it, with the decimal @mark. With a @mark
 * of 0, a number that depends on it is refused.
 */
gboolean rl_number_read(const char *cell, char mark, const RlMetric *metric, double *value,
                        GError **error);
