#pragma once

#include "review/rl-review.h"

#include <adwaita.h>

/** A review's slides, full screen and live. Nothing done here changes the review. */
#define RL_TYPE_PRESENTATION (rl_presentation_get_type())
G_DECLARE_FINAL_TYPE(RlPresentation, rl_presentation, RL, PRESENTATION, GtkWindow)

/** Starts at the slide @index. With a second monitor, the presenter's window opens on @editor's. */
void rl_presentation_start(GtkWindow *editor, RlReview *review, guint index);
