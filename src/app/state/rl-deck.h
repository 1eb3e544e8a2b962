#pragma once

#include "review/rl-review.h"

/** A document's slides. Until the user edits them they are generated, and follow the reports. */
typedef struct _RlDeck RlDeck;

RlDeck *rl_deck_new(void);
void rl_deck_free(RlDeck *self);

/** Of RlSlide. */
GListModel *rl_deck_get_model(RlDeck *self);
GPtrArray *rl_deck_dup_slides(RlDeck *self);
gboolean rl_deck_is_generated(RlDeck *self);

/** Shows @slides. Generated ones stay only until rl_deck_tell() has others. */
void rl_deck_set(RlDeck *self, GPtrArray *slides, gboolean is_generated);

typedef void (*RlDeckReady)(gpointer owner);

/**
 * Generates the slides of @review in the background, then calls @ready if @owner lives. The caller
 * cancels @cancellable before it frees the deck.
 */
void rl_deck_tell(RlDeck *self, RlReview *review, GCancellable *cancellable, RlDeckReady ready,
                  gpointer owner);
