#pragma once

#include "app/state/rl-document.h"

#include <adwaita.h>

/** A slide's thumbnail, number and title. Dropping one on another activates "strip.move" (from,
 * to). */
#define RL_TYPE_SLIDE_CARD (rl_slide_card_get_type())
G_DECLARE_FINAL_TYPE(RlSlideCard, rl_slide_card, RL, SLIDE_CARD, GtkBox)

GtkWidget *rl_slide_card_new(GtkListItem *item);

guint rl_slide_card_get_position(RlSlideCard *self);

/** Draws the slide that its list item holds, now or when the card comes on screen. */
void rl_slide_card_draw(RlSlideCard *self, RlDocument *document);
