#pragma once

#include "app/state/rl-saver.h"

#include <gtk/gtk.h>

/** The questions around saving: where to, whether to before closing, and what to do in a conflict.
 */
#define RL_TYPE_SAVE_PROMPTS (rl_save_prompts_get_type())
G_DECLARE_FINAL_TYPE(RlSavePrompts, rl_save_prompts, RL, SAVE_PROMPTS, GObject)

/** @window owns the result. */
RlSavePrompts *rl_save_prompts_new(GtkWindow *window, RlDocument *document, RlSaver *saver);

void rl_save_prompts_save(RlSavePrompts *self);
void rl_save_prompts_save_as(RlSavePrompts *self);

/** Whether closing loses nothing. If it would, the window is closed once that has been settled. */
gboolean rl_save_prompts_allow_closing(RlSavePrompts *self);
