#pragma once

#include "model/rl-dimension.h"
#include "model/rl-report.h"
#include "model/view/rl-view.h"

/** A build of a report, with its repeats, and where it stands in each dimension. */
typedef struct {
    RlReport *report;
    RlView *view;
    guint index;
    RlBuild *build;
    /** What a view's "run-values" know it by. */
    const char *key;
    /** Its path below the folder that all runs share, for people. */
    const char *place;
    RlValue values[RL_N_DIMENSIONS];
    /** Another text that selects it, such as the host behind a machine's folder; or NULL. */
    const char *aliases[RL_N_DIMENSIONS];
    /**
     * The dimensions that it was filed under, and that the user therefore studies. The day on which
     * a run of a sweep happened is only known.
     */
    guint filed;
} RlStudyRun;

/** All open runs, whichever report they are in. Immutable. */
typedef struct {
    /** Of RlStudyRun, in the order of the reports. A run that several hold is there once. */
    GPtrArray *runs;
    /** The folder that they share. */
    const char *name;
    /** Sentences on what could not be understood. */
    GPtrArray *doubts;
    GStringChunk *strings;
    /** From each table that is a repeat to the report that stands for it in @runs. */
    GHashTable *joined;
} RlStudy;

/** Each of @reports has an RlView in @views. The first gives the layout and the user's values. */
RlStudy *rl_study_new(GPtrArray *reports, GPtrArray *views);
RlStudy *rl_study_new_for_report(RlReport *report, RlView *view);
RlStudy *rl_study_ref(RlStudy *self);
void rl_study_unref(RlStudy *self);

/** Sets the user's value for a run in @view; an empty @text takes it back. */
void rl_study_correct(RlView *view, const char *key, RlDimension dimension, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlStudy, rl_study_unref)
