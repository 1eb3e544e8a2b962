#pragma once

#include "chart/rl-chart.h"
#include "model/rl-collection.h"
#include "review/rl-slide.h"

/** Reports and the slides about them. Fill it in, then share it: any thread may read it. */
typedef struct {
    /** The absolute paths that were opened. */
    GStrv sources;
    /** Of RlReport, and for each its RlView: the baseline, order, corrections and so on. */
    GPtrArray *reports;
    GPtrArray *views;
    /** Of RlSlide. */
    GPtrArray *slides;
} RlReview;

RlReview *rl_review_new(const char *const *sources);
RlReview *rl_review_ref(RlReview *self);
void rl_review_unref(RlReview *self);

/** Copies @view. */
void rl_review_add_report(RlReview *self, RlReport *report, RlView *view);

/** The index of the report with that name, or -1. */
int rl_review_find_report(const RlReview *self, const char *name);

/** What the slide's chart is drawn from; NULL if its report is gone. */
RlChartSubject *rl_review_make_subject(const RlReview *self, RlSlide *slide, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlReview, rl_review_unref)
