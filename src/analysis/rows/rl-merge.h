#pragma once

#include "analysis/matching/rl-matching.h"

typedef struct _RlSlice RlSlice;

/** Some of a matching's entries, by index. */
typedef struct {
    const guint *entries;
    guint length;
    /** The loops of theirs that are meant, or NULL for all that they do. */
    const RlSlice *slice;
} RlMembers;

/** Merges one metric over the members of rows. */
typedef struct {
    const RlMatching *matching;
    const RlMetric *metric;
    RlMergeRule rule;
    const double *values;
    const double *times;
    guint n_builds;
} RlMerger;

RlMerger rl_merger_for(const RlMatching *matching, const RlMetric *metric);

/** The value of @members in the report's @build, or NAN if none of them has one. */
double rl_merger_merge(const RlMerger *self, RlMembers members, guint build);

/** Fills @values with that for each of the report's builds. */
void rl_merger_merge_builds(const RlMerger *self, RlMembers members, double *values);

/** How many of @members have a value in @build, counting no further than @most. */
guint rl_merger_count(const RlMerger *self, RlMembers members, guint build, guint most);
