#pragma once

#include "analysis/matching/rl-matching.h"
#include "model/view/rl-corrections.h"

/** A report's matching after the user's corrections. Immutable, and valid while the report is. */
typedef struct {
    RlMatching matching;
    RlCorrections *corrections;
    /** For each entry, its function before the merges. */
    guint *homes;
    /** For each correction, whether the report has all that it names. */
    gboolean *applied;
} RlCorrectedMatching;

/** A new reference. The report remembers the last one made; any thread may call. */
RlCorrectedMatching *rl_corrected_matching_get(RlReport *report, RlCorrections *corrections);
void rl_corrected_matching_unref(RlCorrectedMatching *self);

/** Whether @correction covers its namesake in @module that has this @occurrence, 0 if alone. */
gboolean rl_correction_covers(const RlCorrection *correction, const RlModule *module,
                              guint occurrence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlCorrectedMatching, rl_corrected_matching_unref)
