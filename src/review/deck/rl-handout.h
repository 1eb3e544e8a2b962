#pragma once

#include "render/rl-export.h"
#include "review/rl-review.h"

/** Writes the review's slides to @path, in the format, size and style of @options. It blocks. */
gboolean rl_handout_export(const RlReview *review, const RlExportOptions *options, const char *path,
                           GCancellable *cancellable, GError **error);

/**
 * Lays out a slide. Where its rows do not fit @page, such as all of a long report, it shows as many
 * of the top ones as do.
 */
RlScene *rl_handout_lay_out(const RlReview *review, RlSlide *slide, const RlPage *page,
                            GError **error);

/** A scene, and what its regions stand for. A slide without a chart has no subject. */
typedef struct {
    RlScene *scene;
    RlChartSubject *subject;
} RlSlideChart;

/** The same, with its subject. On failure it is empty. */
RlSlideChart rl_handout_lay_out_chart(const RlReview *review, RlSlide *slide, const RlPage *page,
                                      GError **error);
void rl_slide_chart_clear(RlSlideChart *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSlideChart, rl_slide_chart_clear)
