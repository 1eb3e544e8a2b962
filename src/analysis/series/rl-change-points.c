#include "analysis/series/rl-change-points.h"

#include "base/rl-median.h"

#include <math.h>

/* From the median absolute deviation of normal noise to its standard deviation. */
#define MAD_TO_DEVIATION 1.4826
/* Times that are rounded, or hardly vary, must not make every last digit a change. */
#define LEAST_NOISE 0.003
/* In standard deviations. */
#define FAR 4.0
#define NEIGHBOURS 5U
#define SHORTEST_LEVEL 2
/* A change must gain this many variances for each log(n). Schwarz's 2 or 3 takes them as known. */
#define PENALTY 4.0
/* And more in a series not much longer than this, whose noise is poorly known. */
#define SHORT_SERIES 8.0

/* From the differences of neighbours, which a change of level touches only once. */
static double estimate_noise(const double *logs, guint n)
{
    g_autofree double *steps = g_new(double, n);
    for (guint i = 1; i < n; i++)
        steps[i - 1] = fabs(logs[i] - logs[i - 1]);
    double rough = fmax(MAD_TO_DEVIATION * rl_sort_for_median(steps, n - 1), LEAST_NOISE);
    double squares = 0;
    guint count = 0;
    for (; count < n - 1 && steps[count] <= (FAR - 1) * rough; count++)
        squares += steps[count] * steps[count];
    return fmax(sqrt(squares / MAX(count, 1) / 2), LEAST_NOISE);
}

static double find_median(const double *values, guint n)
{
    double copy[NEIGHBOURS];
    for (guint i = 0; i < n; i++)
        copy[i] = values[i];
    return rl_sort_for_median(copy, n);
}

/* The first value of a new level is far from those before it alone. */
static gboolean is_outlier(const double *logs, guint n, guint i, double noise)
{
    guint n_before = MIN(i, NEIGHBOURS);
    guint n_after = MIN(n - 1 - i, NEIGHBOURS);
    /* A level at either end may be too short to have the median of the neighbours. */
    if (n_before == 0 && fabs(logs[i] - logs[i + 1]) <= FAR * noise)
        return FALSE;
    if (n_after == 0 && fabs(logs[i] - logs[i - 1]) <= FAR * noise)
        return FALSE;
    return !(fabs(logs[i] - find_median(logs + i - n_before, n_before)) <= FAR * noise) &&
           !(fabs(logs[i] - find_median(logs + i + 1, n_after)) <= FAR * noise);
}

/* Three values in a row that agree are a level, however short. */
static void restore_levels(const double *logs, guint n, double noise, gboolean *outliers)
{
    for (guint i = 0; i + 2 < n; i++) {
        double low = fmin(logs[i], fmin(logs[i + 1], logs[i + 2]));
        double high = fmax(logs[i], fmax(logs[i + 1], logs[i + 2]));
        if (high - low <= FAR * noise)
            outliers[i] = outliers[i + 1] = outliers[i + 2] = FALSE;
    }
}

/* For each end, where the last level of the best split of the values before it starts. */
static guint *split(const double *logs, guint n, double penalty)
{
    g_autofree double *sums = g_new0(double, n + 1);
    g_autofree double *squares = g_new0(double, n + 1);
    g_autofree double *best = g_new(double, n + 1);
    g_autofree double *costs = g_new(double, n + 1);
    g_autofree guint *starts = g_new0(guint, n + 1);
    guint *last = g_new0(guint, n + 1);
    guint n_starts = 1;
    best[0] = -penalty;
    for (guint end = 1; end <= n; end++) {
        double value = logs[end - 1] - logs[0];
        sums[end] = sums[end - 1] + value;
        squares[end] = squares[end - 1] + value * value;
        best[end] = INFINITY;
        for (guint i = 0; i < n_starts; i++) {
            guint start = starts[i];
            double sum = sums[end] - sums[start];
            costs[i] = best[start] + squares[end] - squares[start] - sum * sum / (end - start);
            if (end - start >= SHORTEST_LEVEL && costs[i] + penalty < best[end]) {
                best[end] = costs[i] + penalty;
                last[end] = start;
            }
        }
        /* A start that is this far behind cannot catch up, even where a level must be long. */
        guint n_kept = 0;
        for (guint i = 0; i < n_starts; i++) {
            if (costs[i] <= best[end] + penalty)
                starts[n_kept++] = starts[i];
        }
        n_starts = n_kept;
        if (isfinite(best[end]))
            starts[n_starts++] = end;
    }
    return last;
}

RlChangePoints rl_change_points_find(const double *values, guint n_values)
{
    RlChangePoints self = {g_array_new(FALSE, FALSE, sizeof(guint)), g_new0(gboolean, n_values + 1),
                           NAN};
    if (n_values < RL_FEWEST_FOR_CHANGES)
        return self;
    g_autofree double *logs = g_new(double, n_values);
    for (guint i = 0; i < n_values; i++)
        logs[i] = log(values[i]);
    self.noise = estimate_noise(logs, n_values);
    for (guint i = 0; i < n_values; i++)
        self.is_outlier[i] = is_outlier(logs, n_values, i, self.noise);
    restore_levels(logs, n_values, self.noise, self.is_outlier);

    g_autofree guint *indexes = g_new0(guint, n_values);
    guint n = 0;
    for (guint i = 0; i < n_values; i++) {
        indexes[n] = i;
        logs[n] = logs[i];
        n += !self.is_outlier[i];
    }
    if (n < 2 * SHORTEST_LEVEL)
        return self;
    double penalty = PENALTY * log(n) * (1 + SHORT_SERIES / n) * self.noise * self.noise;
    g_autofree guint *last = split(logs, n, penalty);
    for (guint start = last[n]; start > 0; start = last[start])
        g_array_prepend_val(self.changes, indexes[start]);
    return self;
}

void rl_change_points_clear(RlChangePoints *self)
{
    g_clear_pointer(&self->changes, g_array_unref);
    g_clear_pointer(&self->is_outlier, g_free);
}
