#pragma once

#include "app/state/rl-workspace.h"

#include <gtk/gtk.h>

/**
 * The selected slides, and the edits of them. Each edit is one step to undo, and leaves what it
 * made or moved selected.
 *
 * "picked": the user selected slides. "changed": the slides or the selection did, for any reason.
 */
#define RL_TYPE_DECK_EDITOR (rl_deck_editor_get_type())
G_DECLARE_FINAL_TYPE(RlDeckEditor, rl_deck_editor, RL, DECK_EDITOR, GObject)

RlDeckEditor *rl_deck_editor_new(RlWorkspace *workspace);

GtkSelectionModel *rl_deck_editor_get_selection(RlDeckEditor *self);
guint rl_deck_editor_count_selected(RlDeckEditor *self);

/** The first selected slide: its position or G_MAXUINT, and itself or NULL. */
guint rl_deck_editor_get_position(RlDeckEditor *self);
RlSlide *rl_deck_editor_get_slide(RlDeckEditor *self);

/** After the selected slides, or else at the end. */
void rl_deck_editor_add(RlDeckEditor *self, RlSlide *slide);
void rl_deck_editor_replace(RlDeckEditor *self, guint position, RlSlide *slide);

/** Moves the slide at @from to @to, and the other selected ones with it if it is selected. */
void rl_deck_editor_drop(RlDeckEditor *self, guint from, guint to);

void rl_deck_editor_move_earlier(RlDeckEditor *self);
void rl_deck_editor_move_later(RlDeckEditor *self);
void rl_deck_editor_duplicate(RlDeckEditor *self);
void rl_deck_editor_delete(RlDeckEditor *self);
void rl_deck_editor_delete_all(RlDeckEditor *self);
void rl_deck_editor_generate(RlDeckEditor *self);

/** Gives the selected slide the workspace's view. What the user wrote on it stays. */
void rl_deck_editor_update_from_view(RlDeckEditor *self);
