#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** The deck's thumbnails, to show, reorder, edit and delete slides. */
#define RL_TYPE_SLIDE_STRIP (rl_slide_strip_get_type())
G_DECLARE_FINAL_TYPE(RlSlideStrip, rl_slide_strip, RL, SLIDE_STRIP, AdwBin)

void rl_slide_strip_bind(RlSlideStrip *self, RlWorkspace *workspace);

/** Pins the current view as a slide, after the selected one or else at the end. */
void rl_slide_strip_add_current(RlSlideStrip *self);
