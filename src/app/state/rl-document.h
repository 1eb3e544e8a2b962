#pragma once

#include "app/state/rl-deck.h"
#include "app/state/rl-recovery.h"

/**
 * A window's work as a review file: where it is saved, whether it has changed since, and the copy
 * that outlives a crash. Files are read and written in the background.
 *
 * "changed" follows the path and the changes; "filed" (path) a file that was opened or saved;
 * "told" (text) is news for the user, and "failed" (heading, cause) an error.
 */
#define RL_TYPE_DOCUMENT (rl_document_get_type())
G_DECLARE_FINAL_TYPE(RlDocument, rl_document, RL, DOCUMENT, GObject)

RlDocument *rl_document_new(RlWorkspace *workspace, RlDeck *deck);

/** NULL until it is saved. */
const char *rl_document_get_path(RlDocument *self);
gboolean rl_document_has_changes(RlDocument *self);

void rl_document_mark_changed(RlDocument *self);

/** Gives the changes up, and with them the copy. */
void rl_document_forget_changes(RlDocument *self);

void rl_document_open(RlDocument *self, const char *path);
void rl_document_recover(RlDocument *self, RlRecovery *recovery);
void rl_document_save(RlDocument *self, const char *path);

/** Reads the data again from the review's sources. */
void rl_document_refresh(RlDocument *self);
