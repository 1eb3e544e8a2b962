#pragma once

#include <glib.h>

/** Sorts @values, none of which is NAN, and returns their median; NAN when there are none. */
double rl_sort_for_median(double *values, guint n_values);
