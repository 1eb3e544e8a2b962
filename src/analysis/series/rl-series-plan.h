#pragma once

/* Which curves a study makes for each question, and which question it was made to answer. */

#include "analysis/series/rl-curves.h"

typedef enum {
    RL_ASKS_NOTHING,
    RL_ASKS_SCALING,
    RL_ASKS_HISTORY,
    /** One dimension against another. */
    RL_ASKS_OVERVIEW,
} RlQuestion;

typedef struct {
    /** A slice of the study; empty where it cannot answer the question. */
    GPtrArray *runs;
    RlDimension axis;
    /** The dimensions that tell curves apart. */
    guint apart;
    RlSettled settled;
    GPtrArray *doubts;
} RlSeriesPlan;

RlQuestion rl_question_of_kind(RlKind kind);

RlSeriesPlan rl_series_plan(const RlStudy *study, RlQuestion question, const RlChoices *choices);
void rl_series_plan_clear(RlSeriesPlan *self);

/** Whether the runs, all taken together, have the dimension that @question needs. */
gboolean rl_study_answers(const RlStudy *study, RlQuestion question);

/** The chart that most of the runs were made for, if there is one. */
gboolean rl_study_find_lead(const RlStudy *study, RlKind *kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSeriesPlan, rl_series_plan_clear)
