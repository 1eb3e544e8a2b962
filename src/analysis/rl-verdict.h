#pragma once

#include "analysis/rl-rows.h"
#include "model/rl-view.h"

/** What the totals are. */
typedef enum {
    RL_BASIS_WALL,
    RL_BASIS_STATED_PROFILED,
    RL_BASIS_DERIVED,
} RlBasis;

typedef enum {
    RL_OUTCOME_BASELINE,
    RL_OUTCOME_FASTER,
    RL_OUTCOME_SLOWER,
    RL_OUTCOME_TIE,
    /** The build or the baseline has no time at all. */
    RL_OUTCOME_UNKNOWN,
} RlOutcome;

/** How one build did. */
typedef struct {
    RlBuild *build;
    const char *name;
    double total;
    /** The baseline's total over this one; NAN when the outcome is unknown. */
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
    /** As a fraction. */
    double tie_band;
} RlVerdict;

/** Names that the report lacks are ignored; a view that hides every build shows them all. */
RlVerdict *rl_verdict_new(const RlMatching *matching, const RlChoices *choices);
void rl_verdict_free(RlVerdict *self);

/** How @build does against @other: faster, slower, a tie or unknown. */
RlOutcome rl_verdict_judge(const RlVerdict *self, guint build, guint other);

/** The shown build with that name, or -1. */
int rl_verdict_find_build(const RlVerdict *self, const char *name);

RlScope rl_verdict_get_scope(const RlVerdict *self, const RlMetric *metric);

/** The names in data files: "faster", NULL for an unknown outcome; "wall" or "profiled". */
const char *rl_outcome_get_id(RlOutcome outcome);
const char *rl_verdict_get_basis_id(const RlVerdict *self);

/** What the totals are, for a caption: "totals are wall time". */
const char *rl_verdict_describe_basis(const RlVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlVerdict, rl_verdict_free)
