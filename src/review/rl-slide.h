#pragma once

#include "model/rl-view.h"

/** One view of one report, with the presenter's notes. Immutable: an edit makes a new slide. */
#define RL_TYPE_SLIDE (rl_slide_get_type())
G_DECLARE_FINAL_TYPE(RlSlide, rl_slide, RL, SLIDE, GObject)

/** Copies @view, which holds the title and the callout. A campaign's @report_name is "". */
RlSlide *rl_slide_new(const char *report_name, RlView *view, const char *notes);

const char *rl_slide_get_report_name(RlSlide *self);
const char *rl_slide_get_notes(RlSlide *self);

/** Not to be changed. */
RlView *rl_slide_get_view(RlSlide *self);
