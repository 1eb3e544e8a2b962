#include "analysis/verdict/rl-statistics.h"

#include "base/rl-median.h"

#include <math.h>

/* The smaller sample's size times the size of both. Counting takes the square of this in steps. */
#define LARGEST_EXACT 800
/* So that a p-value of exactly one in twenty counts, whatever the last bit says. */
#define SLACK 1e-12
/* A disturbed run is this share and this many standard deviations above the median. */
#define DISTURBED_SHARE 0.05
#define DISTURBED_DEVIATIONS 5
/* The standard deviation of a normal distribution over its median absolute deviation. */
#define DEVIATION_PER_MAD 1.4826

static guint count_half_ranks(RlSample sample, double value)
{
    guint count = 0;
    for (guint i = 0; i < sample.length; i++)
        count += (sample.values[i] < value) + (sample.values[i] <= value);
    return count;
}

/* Twice the rank of each value, @first's first, which keeps shared ranks whole. */
static guint *rank_twice(RlSample first, RlSample second)
{
    guint *ranks = g_new0(guint, first.length + second.length);
    for (guint i = 0; i < first.length + second.length; i++) {
        double value = i < first.length ? first.values[i] : second.values[i - first.length];
        ranks[i] = count_half_ranks(first, value) + count_half_ranks(second, value) + 1;
    }
    return ranks;
}

/* The share of the ways to pick @n_picked ranks whose sum is @distance or more from its mean. */
static double count_exactly(const guint *ranks, guint n_ranks, guint n_picked, double distance)
{
    gsize n_sums = (gsize)2 * n_ranks * n_picked + 1;
    g_autofree double *ways = g_new0(double, (n_picked + 1) * n_sums);
    ways[0] = 1;
    for (guint i = 0; i < n_ranks; i++) {
        for (guint picked = MIN(i + 1, n_picked); picked > 0; picked--) {
            for (gsize sum = ranks[i]; sum < n_sums; sum++)
                ways[picked * n_sums + sum] += ways[(picked - 1) * n_sums + sum - ranks[i]];
        }
    }
    double extreme = 0;
    double all = 0;
    for (gsize sum = 0; sum < n_sums; sum++) {
        all += ways[n_picked * n_sums + sum];
        if (fabs((double)sum - n_picked * (n_ranks + 1.0)) >= distance)
            extreme += ways[n_picked * n_sums + sum];
    }
    return extreme / all;
}

/* The variance of the ranks themselves allows for ties; the 1 is the continuity correction. */
static double approximate(const guint *ranks, guint n_ranks, guint n_picked, double distance)
{
    double squares = 0;
    for (guint i = 0; i < n_ranks; i++)
        squares += pow(ranks[i] - (n_ranks + 1.0), 2);
    double variance = squares * n_picked * (n_ranks - n_picked) / (n_ranks * (n_ranks - 1.0));
    return distance <= 1 ? 1 : erfc((distance - 1) / sqrt(2 * variance));
}

double rl_mann_whitney(RlSample first, RlSample second)
{
    RlSample small = first.length <= second.length ? first : second;
    RlSample large = first.length <= second.length ? second : first;
    guint n_ranks = small.length + large.length;
    g_autofree guint *ranks = rank_twice(small, large);
    double offset = 0;
    for (guint i = 0; i < small.length; i++)
        offset += ranks[i] - (n_ranks + 1.0);
    return small.length * n_ranks <= LARGEST_EXACT
               ? count_exactly(ranks, n_ranks, small.length, fabs(offset))
               : approximate(ranks, n_ranks, small.length, fabs(offset));
}

gboolean rl_mann_whitney_can_tell(guint n_first, guint n_second)
{
    double least = 2;
    for (guint i = 1; i <= n_first; i++)
        least *= (double)i / (n_second + i);
    return MIN(n_first, n_second) > 1 && least <= RL_SIGNIFICANCE + SLACK;
}

double rl_sample_find_ceiling(RlSample sample)
{
    if (sample.length < 3)
        return INFINITY;
    g_autofree double *values = g_memdup2(sample.values, sample.length * sizeof *values);
    double median = rl_sort_for_median(values, sample.length);
    for (guint i = 0; i < sample.length; i++)
        values[i] = fabs(values[i] - median);
    double deviation = DEVIATION_PER_MAD * rl_sort_for_median(values, sample.length);
    return median + MAX(DISTURBED_SHARE * median, DISTURBED_DEVIATIONS * deviation);
}
