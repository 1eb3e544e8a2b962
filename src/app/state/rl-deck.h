#pragma once

#include "app/state/rl-workspace.h"
#include "review/rl-review.h"

/**
 * A window's slides, as a GListModel of RlSlide. The property "slides" is a GPtrArray that is never
 * changed in place, or NULL while the user has made no edit and the deck is the generated one.
 */
#define RL_TYPE_DECK (rl_deck_get_type())
G_DECLARE_FINAL_TYPE(RlDeck, rl_deck, RL, DECK, GObject)

RlDeck *rl_deck_new(RlWorkspace *workspace);
gboolean rl_deck_is_generated(RlDeck *self);

typedef void (*RlDeckReady)(gpointer owner);

/** Brings a generated deck up to date, then calls @ready, if there is one and @owner lives. */
void rl_deck_prepare(RlDeck *self, RlDeckReady ready, gpointer owner);

/** The workspace's reports and views with these slides, as they are now. */
RlReview *rl_deck_dup_review(RlDeck *self);

/** Replaces @n_removed slides at @position with @slide, or with nothing when it is NULL. */
void rl_deck_splice(RlDeck *self, guint position, guint n_removed, RlSlide *slide);
void rl_deck_move(RlDeck *self, guint from, guint to);
