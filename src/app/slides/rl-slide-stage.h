#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/**
 * Shows the widget "live", which is the report, or in its place one slide as the room will see it.
 * The slide goes as soon as the user turns to another view. Emits "edit" for its button, and
 * "switched".
 */
#define RL_TYPE_SLIDE_STAGE (rl_slide_stage_get_type())
G_DECLARE_FINAL_TYPE(RlSlideStage, rl_slide_stage, RL, SLIDE_STAGE, AdwBin)

void rl_slide_stage_bind(RlSlideStage *self, RlWorkspace *workspace);

/** Shows the slide at @position, and takes the workspace to its chart. Where there is none, leaves.
 */
void rl_slide_stage_show(RlSlideStage *self, guint position);
void rl_slide_stage_leave(RlSlideStage *self);
gboolean rl_slide_stage_has_slide(RlSlideStage *self);

/** Puts the slide on the clipboard, as it is shown. */
void rl_slide_stage_copy(RlSlideStage *self);
