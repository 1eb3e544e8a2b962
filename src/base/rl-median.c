#include "base/rl-median.h"

#include <math.h>
#include <stdlib.h>

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double rl_sort_for_median(double *values, guint n_values)
{
    if (n_values == 0)
        return NAN;
    qsort(values, n_values, sizeof *values, compare_values);
    return values[(n_values - 1) / 2] / 2 + values[n_values / 2] / 2;
}
