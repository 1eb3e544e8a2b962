#pragma once

#include "app/state/rl-document.h"

#include <adwaita.h>

/**
 * Edits a slide's title, text, findings, callouts and notes. What is typed is the document's draft,
 * and closing asks before it goes. Applying emits "edited" (position, RlSlide).
 */
#define RL_TYPE_SLIDE_DIALOG (rl_slide_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlSlideDialog, rl_slide_dialog, RL, SLIDE_DIALOG, AdwWindow)

RlSlideDialog *rl_slide_dialog_new(gpointer widget, RlDocument *document, guint position);
