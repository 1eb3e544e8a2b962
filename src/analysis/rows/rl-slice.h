#pragma once

#include "analysis/loops/rl-loops.h"
#include "analysis/rows/rl-merge.h"

/** Some loops, and what some entries do outside all of theirs. */
struct _RlSlice {
    const RlLoopPart *const *parts;
    guint n_parts;
    RlMembers outside;
};

/** The parts of the loops that @entry holds are appended to @parts. */
void rl_slice_list_parts(const RlLoops *loops, const RlEntry *entry, GPtrArray *parts);

/** rl_merger_merge() for members with a slice, and for the metrics of loops. */
double rl_slice_merge(const RlMerger *merger, RlMembers members, guint build);

/** How many binary loops @self has in @build. */
guint rl_slice_count_parts(const RlSlice *self, guint build);
