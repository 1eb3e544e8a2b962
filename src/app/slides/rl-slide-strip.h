#pragma once

#include "app/slides/rl-slide-stage.h"

#include <adwaita.h>

/** The deck's thumbnails, to add, select, reorder, edit and delete slides. */
#define RL_TYPE_SLIDE_STRIP (rl_slide_strip_get_type())
G_DECLARE_FINAL_TYPE(RlSlideStrip, rl_slide_strip, RL, SLIDE_STRIP, AdwBin)

/** A slide that the user selects is shown on @stage. */
void rl_slide_strip_bind(RlSlideStrip *self, RlWorkspace *workspace, RlSlideStage *stage);

/** The review's, or NULL. */
void rl_slide_strip_set_name(RlSlideStrip *self, const char *name);

/** Adds what the window shows, a view or a slide, after the selected slides or else at the end. */
void rl_slide_strip_add_current(RlSlideStrip *self);
