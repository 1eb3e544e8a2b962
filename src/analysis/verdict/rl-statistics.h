#pragma once

#include <glib.h>

/** A p-value at or below this is a difference. */
#define RL_SIGNIFICANCE 0.05

/** The totals of a build's runs. */
typedef struct {
    const double *values;
    guint length;
} RlSample;

/**
 * The two-sided p-value of the Mann-Whitney test, for samples that are not empty. Equal values
 * share their mean rank. It is exact up to 20 values against 20, and a normal approximation beyond.
 */
double rl_mann_whitney(RlSample first, RlSample second);

/** Whether samples of these sizes can reach RL_SIGNIFICANCE at all. */
gboolean rl_mann_whitney_can_tell(guint n_first, guint n_second);

/** The total above which a run was disturbed. Infinite for fewer than three runs. */
double rl_sample_find_ceiling(RlSample sample);
