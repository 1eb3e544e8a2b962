#pragma once

#include "model/view/rl-annotation.h"
#include "model/view/rl-slide-kind.h"
#include "model/view/rl-takeaway.h"
#include "model/view/rl-view.h"

/** The name in review files, such as "section". */
const char *rl_slide_kind_get_id(RlSlideKind kind);

/** What a slide is made of. Those of a slide have a view and all three texts. */
typedef struct {
    RlSlideKind kind;
    /** Empty for a campaign, and for a slide without a chart. */
    const char *report_name;
    /** It holds the title, for slides of every kind. */
    RlView *view;
    /** What is shown below the title, where there is no chart. */
    const char *text;
    /** The presenter's. */
    const char *notes;
    RlAnnotations annotations;
    /** Of RlTakeaway: a summary's own points. NULL for those of the findings. */
    const GArray *takeaways;
} RlSlideParts;

/** Immutable: an edit copies the parts, changes some, and makes a new slide. */
#define RL_TYPE_SLIDE (rl_slide_get_type())
G_DECLARE_FINAL_TYPE(RlSlide, rl_slide, RL, SLIDE, GObject)

/** A chart, on which the row that @view calls out is highlighted. */
RlSlide *rl_slide_new(const char *report_name, RlView *view, const char *notes);

/** A slide of any other kind. Each line of @text is a line of the slide, or a bullet. */
RlSlide *rl_slide_new_text(RlSlideKind kind, const char *title, const char *text,
                           const char *notes);

/** Copies @parts. The slide's view calls out the first row that is annotated. */
RlSlide *rl_slide_new_from_parts(const RlSlideParts *parts);

/** Not to be changed, nor is the view. */
const RlSlideParts *rl_slide_get_parts(RlSlide *self);

const char *rl_slide_get_report_name(RlSlide *self);
const char *rl_slide_get_notes(RlSlide *self);
RlView *rl_slide_get_view(RlSlide *self);

gboolean rl_slide_equal(RlSlide *self, RlSlide *other);
