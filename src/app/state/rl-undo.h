#pragma once

#include "app/state/rl-workspace.h"

/** Takes back changes to properties. "changed" follows what can be undone and redone. */
#define RL_TYPE_UNDO (rl_undo_get_type())
G_DECLARE_FINAL_TYPE(RlUndo, rl_undo, RL, UNDO, GObject)

typedef enum {
    RL_BACKWARD,
    RL_FORWARD,
} RlDirection;

RlUndo *rl_undo_new(RlWorkspace *workspace);

/** Call before @property changes. For the workspace and its view, undoing returns to the report
 * too. */
void rl_undo_record(RlUndo *self, gpointer object, const char *property);

gboolean rl_undo_can_step(RlUndo *self, RlDirection direction);
void rl_undo_step(RlUndo *self, RlDirection direction);
