#pragma once

#include "base/rl-format.h"

#include <math.h>

/** How the values of a row's symbols become the row's value. */
typedef enum {
    RL_MERGE_SUM,
    /** The largest member's, which the whole row may exceed. */
    RL_MERGE_LOWER_BOUND,
    RL_MERGE_LARGEST,
    RL_MERGE_TIME_WEIGHTED_MEAN,
    /** That of the member with the most time. */
    RL_MERGE_HEAVIEST,
} RlMergeRule;

typedef enum {
    RL_METRIC_TIME,
    RL_METRIC_COVERAGE,
    RL_METRIC_MAX_THREAD_TIME,
    RL_METRIC_THREADS,
    RL_METRIC_GFLOPS,
    RL_METRIC_COVERAGE_DEVIATION,
    RL_METRIC_TIME_DEVIATION,
    /** Over the threads that ran the symbol. */
    RL_METRIC_MEAN_THREAD_TIME,
    RL_N_KNOWN_METRICS,
} RlKnownMetric;

/** Metrics live as long as the process, so they compare by address. */
typedef struct RlMetric {
    const char *id;
    const char *name;
    const char *unit;
    int decimals;
    RlMergeRule merge;
    /** Whether the top rows are those with the largest values, rather than the most time. */
    gboolean ranks_rows;
    /** Whether this is RL_METRIC_TIME in another unit than seconds. */
    gboolean stands_for_time;
    /** The metric that this is under another id, or NULL. */
    const struct RlMetric *original;
    /** Set where people see the seconds of @unscaled in a unit of so many seconds, such as "ms". */
    const struct RlMetric *unscaled;
    double unit_size;
    const char *unit_label;
} RlMetric;

const RlMetric *rl_metric_get(RlKnownMetric known);

/** The seconds that a row adds to the clock. No input states it: analysis works it out. */
const RlMetric *rl_metric_get_elapsed(gboolean is_estimate);

/** The known metric with that id, which may be "elapsed", or NULL. */
const RlMetric *rl_metric_find_known(const char *id);

/** The metric for a column that Runlens does not know, with an id made from its @title. */
const RlMetric *rl_metric_intern(const char *title);

/** @metric with "-@number" after its id, for a report in which another column has that id. */
const RlMetric *rl_metric_intern_numbered(const RlMetric *metric, guint number);

/* What the times of a report count. Any other unit is the name of an event, such as "cycles". */
#define RL_UNIT_SECONDS "s"
/** Seconds summed over threads. */
#define RL_UNIT_CPU_SECONDS "CPU s"
#define RL_UNIT_SAMPLES "samples"
/** Samples or periods, where the input does not say which. */
#define RL_UNIT_COUNTS "counts"
/** Shares of each run, which say nothing about which run is faster. */
#define RL_UNIT_PERCENT "%"

/** RL_METRIC_TIME as it is named and printed when it counts @unit. */
const RlMetric *rl_metric_intern_time(const char *unit);

/** The time that a column of `elapsed`, or of time in another unit, can stand for; else NULL. */
const RlMetric *rl_metric_find_time(const char *heading);

/** The translated name. */
const char *rl_metric_get_label(const RlMetric *metric);

/** The translated unit. Data files hold `metric->unit` instead. */
const char *rl_metric_get_unit_label(const RlMetric *metric);

/** A metric of seconds in the unit that suits runs of @total seconds; any other as it is. */
const RlMetric *rl_metric_fit(const RlMetric *metric, double total);

static inline const RlMetric *rl_metric_unscale(const RlMetric *metric)
{
    return metric && metric->unscaled ? metric->unscaled : metric;
}

/** @value counted in the unit that people see. */
static inline double rl_metric_scale(const RlMetric *metric, double value)
{
    return metric->unscaled ? value / metric->unit_size : value;
}

/** The last digit that is printed. */
static inline double rl_metric_get_step(const RlMetric *metric)
{
    return pow(10, -metric->decimals);
}

/** As rl_format_number() and rl_format_change(), in that unit but without its name. */
RlFigure rl_metric_format(const RlMetric *metric, double value);
RlFigure rl_metric_format_change(const RlMetric *metric, double change);

/** @value with the unit and decimals of @metric. */
RlFigure rl_format_quantity(double value, const RlMetric *metric);

/** The translated name with the unit: "Time (s)". */
char *rl_metric_dup_heading(const RlMetric *metric);

/** The heading in English, for data files. */
char *rl_metric_dup_data_heading(const RlMetric *metric);

/** A caveat on what the value of a merged row is, or NULL for a plain sum. */
const char *rl_metric_get_merge_note(const RlMetric *metric);

/** @sum without the last bits, which the order of its terms decides and which tip roundings. */
static inline double rl_settle_sum(double sum)
{
    return fabs(sum) < 1e5 ? rint(sum * 1e10) / 1e10 : sum;
}

static inline gboolean rl_metric_is_elapsed(const RlMetric *metric)
{
    metric = rl_metric_unscale(metric);
    return metric == rl_metric_get_elapsed(FALSE) || metric == rl_metric_get_elapsed(TRUE);
}

static inline gboolean rl_metric_is(const RlMetric *metric, RlKnownMetric known)
{
    return rl_metric_unscale(metric) == rl_metric_get(known) ||
           (known == RL_METRIC_TIME && metric && metric->stands_for_time);
}

/** Whether the rows of @metric are parts of a build's total: its time, or `elapsed`. */
static inline gboolean rl_metric_is_time(const RlMetric *metric)
{
    return rl_metric_is(metric, RL_METRIC_TIME) || rl_metric_is_elapsed(metric);
}
