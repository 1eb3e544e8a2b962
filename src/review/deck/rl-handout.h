#pragma once

#include "render/images/rl-export.h"
#include "review/rl-review.h"

typedef enum {
    /** One file, with selectable text and an outline. */
    RL_HANDOUT_PDF,
    /** Numbered files in a folder. */
    RL_HANDOUT_PNG,
    RL_HANDOUT_SVG,
    /** One file, and its images in a folder beside it. */
    RL_HANDOUT_MARKDOWN,
} RlHandoutFormat;

/** Writes the review's slides to @path, in the size and style of @options. It blocks. */
gboolean rl_handout_write(const RlReview *review, RlHandoutFormat format,
                          const RlExportOptions *options, const char *path,
                          GCancellable *cancellable, GError **error);

/**
 * Lays out a slide. Where its rows do not fit @page, such as all of a long report, it shows as many
 * of the top ones as do.
 */
RlScene *rl_handout_lay_out(const RlReview *review, RlSlide *slide, const RlPage *page,
                            GError **error);
