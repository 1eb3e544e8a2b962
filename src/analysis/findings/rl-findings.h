#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "model/view/rl-takeaway.h"

/** Two rows of the overview that are one piece of work; both NULL for none. */
typedef struct {
    const RlRow *row;
    const RlRow *into;
} RlMergeOffer;

/** One thing worth saying about a comparison. */
typedef struct {
    /** For scripts, such as "category-shift". */
    const char *kind;
    /** A whole translated sentence or two, with its numbers. */
    char *text;
    /** The same in one short line. A rule may set it; else it follows from the kind or the text. */
    char *lead;
    /** Whether it qualifies the result, rather than explains it. */
    gboolean is_caution;
    /** For a caution: whether the totals themselves may not be comparable. */
    gboolean doubts_totals;
    /** The chart that shows it, with the comparison's builds and baseline; NULL if none does. */
    RlView *view;
    /** The key of the row to look at in that chart; "" for none. */
    char *row_key;
    RlMergeOffer merge;
} RlFinding;

typedef struct {
    /** Of RlFinding, most important first. */
    GArray *list;
    /** The share of time, from 0 to 1, in rows that are matched across builds; NAN for one build.
     */
    double matched_share;
    /** Of RlTakeaway: what a summary slide says. */
    GArray *takeaways;
    /** What to try next, weightiest first. */
    GStrv advice;
    /** The build that the headline sets against the baseline; the baseline if there is none. */
    guint headline_build;
} RlFindings;

/**
 * The findings of @comparison, which owns them. They depend on its builds, baseline, tie band and
 * corrections alone. The first call does the work; any thread may call.
 */
const RlFindings *rl_findings_get(RlComparison *comparison);
