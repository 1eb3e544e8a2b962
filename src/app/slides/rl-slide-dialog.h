#pragma once

#include "app/window/rl-window.h"

/** Edits a slide's title, callout and notes. Applying emits "edited" with the new RlSlide. */
#define RL_TYPE_SLIDE_DIALOG (rl_slide_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlSlideDialog, rl_slide_dialog, RL, SLIDE_DIALOG, AdwWindow)

RlSlideDialog *rl_slide_dialog_new(RlWindow *window, RlSlide *slide);
