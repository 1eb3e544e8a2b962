#pragma once

#include "review/deck/rl-handout.h"

#include <adwaita.h>

/** Edits a slide's callouts: what each says, and what it points to. Emits "changed". */
#define RL_TYPE_CALLOUT_EDITOR (rl_callout_editor_get_type())
G_DECLARE_FINAL_TYPE(RlCalloutEditor, rl_callout_editor, RL, CALLOUT_EDITOR, AdwPreferencesGroup)

/** Once, and it appears. What @chart shows is on offer, with what @annotations point to already. */
void rl_callout_editor_fill(RlCalloutEditor *self, const RlSlideChart *chart,
                            RlAnnotations annotations);

/** Puts the cursor in the callout on a region of @subject, which it adds if there is none. */
void rl_callout_editor_point_to(RlCalloutEditor *self, RlChartSubject *subject,
                                const RlRegion *region);

/** Of RlAnnotation, whose strings last until the next change. */
GArray *rl_callout_editor_list(RlCalloutEditor *self);
