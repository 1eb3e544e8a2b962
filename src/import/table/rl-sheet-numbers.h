#pragma once

#include "model/rl-metric.h"

/** The decimal mark that @cell proves, or 0: "1,234" and "12" prove none. */
char rl_number_find_mark(const char *cell);

/**
 * Reads a measurement of @metric as a spreadsheet shows it, with the decimal @mark. With a @mark
 * of 0, a number that depends on it is refused. @scale applies unless the cell has its own unit.
 */
gboolean rl_number_read(const char *cell, char mark, const RlMetric *metric, double scale,
                        double *value, GError **error);

/** The seconds in the unit of a @cell such as "5100 ms", or 0. */
double rl_number_find_unit(const char *cell);

/** The number that @cell starts with, as in "-12%" or "1.2x", or NAN. @step is its rounding. */
double rl_number_read_loosely(const char *cell, char mark, double *step);
