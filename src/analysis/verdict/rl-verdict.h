#pragma once

#include "analysis/rows/rl-rows.h"
#include "base/rl-format.h"
#include "model/view/rl-view.h"

/** What the totals are. */
typedef enum {
    RL_BASIS_WALL,
    RL_BASIS_STATED_PROFILED,
    RL_BASIS_DERIVED,
    /** Seconds summed over threads. */
    RL_BASIS_CPU,
    /** Events or samples. */
    RL_BASIS_COUNT,
    /** Percentages, which rank no builds. */
    RL_BASIS_SHARE,
} RlBasis;

typedef enum {
    RL_OUTCOME_BASELINE,
    RL_OUTCOME_FASTER,
    RL_OUTCOME_SLOWER,
    RL_OUTCOME_TIE,
    /** One of the two has no time or too few samples, or they are not on one scale. */
    RL_OUTCOME_UNKNOWN,
} RlOutcome;

/** How one build did. */
typedef struct {
    RlBuild *build;
    /** For views, and for people. */
    const char *id;
    const char *name;
    /** What its rows are parts of, in the verdict's time; with repeats, the median of @run_totals.
     */
    double total;
    /** The same in the report's unit, which differs where CPU seconds were put on the clock. */
    double stated_total;
    /** The stated seconds from start to end, where the stated total is something else; else NAN. */
    double duration;
    /** What the verdict compares: the duration where every build states one, else the total. */
    double length;
    /** Behind one run; NAN where unknown. */
    double samples;
    guint n_runs;
    double *run_totals;
    double *run_lengths;
    /** The lengths of the runs that were not disturbed, and the most that such a run takes. */
    guint n_steady;
    double *steady_lengths;
    double ceiling;
    /** Of the test against the baseline; NAN with too few runs. */
    double p_value;
    /** The baseline's length over this one; NAN when the outcome is unknown. */
    double speedup;
    RlOutcome outcome;
    /** Seconds; NAN where absent. */
    double categories[RL_N_CATEGORIES];
    /** The total less the rows' sum. */
    double remainder;
} RlStanding;

/** Which of the builds that a view shows is fastest. Indexes count those builds, in that order. */
typedef struct {
    const RlMatching *matching;
    guint n_builds;
    /** Each build's index in the report. */
    guint *builds;
    RlStanding *standings;
    guint baseline;
    guint fastest;
    /** The view's, else the fastest build that beats the baseline, else the furthest from it. */
    guint target;
    RlBasis basis;
    /** What totals, categories and causes are in: `elapsed`, else the report's time. */
    const RlMetric *time_metric;
    gboolean uses_durations;
    RlRows *categories;
    /** As a fraction. */
    double tie_band;
    gboolean has_repeats;
    /** Whether the tie band, and not a test, decides for some build. */
    gboolean uses_band;
} RlVerdict;

/** Names that the report lacks are ignored; a view that hides every build shows them all. */
RlVerdict *rl_verdict_new(const RlMatching *matching, const RlChoices *choices);

/** The same by the times and totals as the input states them, whatever the clock says. */
RlVerdict *rl_verdict_new_stated(const RlMatching *matching, const RlChoices *choices);
void rl_verdict_free(RlVerdict *self);

/** How @build does against @other: faster, slower, a tie or unknown. */
RlOutcome rl_verdict_judge(const RlVerdict *self, guint build, guint other);

/** Why two builds that both have time cannot be compared. */
gboolean rl_verdict_lacks_samples(const RlVerdict *self, guint build, guint other);
gboolean rl_verdict_lacks_scale(const RlVerdict *self, guint build, guint other);

/** Whether the test of two builds has to keep their disturbed runs, for want of others. */
gboolean rl_verdict_keeps_disturbed(const RlVerdict *self, guint build, guint other);

/** The row of that category, or NULL if no build shown has any. */
const RlRow *rl_verdict_find_category(const RlVerdict *self, RlCategory category);

static inline gboolean rl_standing_is_disturbed(const RlStanding *standing, guint run)
{
    return standing->run_lengths[run] > standing->ceiling;
}

/** A total or a row's time with its unit: "4.26 s", "8.50 CPU s" or "12.35G cycles". */
RlFigure rl_verdict_format(const RlVerdict *self, double time);

/** Seconds on the clock, whatever the verdict's time counts. */
RlFigure rl_verdict_format_seconds(const RlVerdict *self, double seconds);

/** Less than this is mostly the rounding of the input. */
static inline double rl_verdict_get_least(const RlVerdict *self)
{
    return 5 * fmin(rl_metric_get_step(self->time_metric), 0.01);
}

/** A length with its unit. */
RlFigure rl_verdict_format_length(const RlVerdict *self, double length);

/** A build's stated total, with its duration if that is something else: "8.50 CPU s in 4.26 s". */
RlFigure rl_verdict_format_total(const RlVerdict *self, guint build);

/** The shown build with that name, or -1. */
int rl_verdict_find_build(const RlVerdict *self, const char *name);

RlScope rl_verdict_get_scope(const RlVerdict *self, const RlMetric *metric);

/** The names in data files: "faster", NULL for an unknown outcome; "wall" or "cpu". */
const char *rl_outcome_get_id(RlOutcome outcome);
const char *rl_verdict_get_basis_id(const RlVerdict *self);

/** What the totals are, for a caption: "totals are wall time". */
const char *rl_verdict_describe_basis(const RlVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlVerdict, rl_verdict_free)

/** Whether there are several builds, and all of them tie with the fastest. */
gboolean rl_verdict_is_tie(const RlVerdict *self);
