#pragma once

#include "review/rl-review.h"

#include <adwaita.h>

/** What the presenter alone sees: the notes, the next slide and a clock. Emits "notes-typed"
 * (text). */
#define RL_TYPE_PRESENTER_WINDOW (rl_presenter_window_get_type())
G_DECLARE_FINAL_TYPE(RlPresenterWindow, rl_presenter_window, RL, PRESENTER_WINDOW, AdwWindow)

/** @started is the monotonic time at which the presentation began. */
RlPresenterWindow *rl_presenter_window_new(gint64 started);
void rl_presenter_window_show_slide(RlPresenterWindow *self, RlReview *review, guint index);

/** Whether the keys are for the notes. */
gboolean rl_presenter_window_is_typing(RlPresenterWindow *self);
