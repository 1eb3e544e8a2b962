#pragma once

#include <adwaita.h>

/** Edits or hides the short findings of a summary slide. Emits "changed". */
#define RL_TYPE_TAKEAWAY_EDITOR (rl_takeaway_editor_get_type())
G_DECLARE_FINAL_TYPE(RlTakeawayEditor, rl_takeaway_editor, RL, TAKEAWAY_EDITOR, AdwPreferencesGroup)

/** Once, and it appears. Both are of RlTakeaway; @own is NULL for a slide that shows those @found.
 */
void rl_takeaway_editor_fill(RlTakeawayEditor *self, GArray *found, const GArray *own);

/** Those to show; NULL while they are as found, so that they go on following the data. */
GArray *rl_takeaway_editor_list(RlTakeawayEditor *self);
