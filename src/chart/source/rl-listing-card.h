#pragma once

#include "chart/rl-canvas.h"
#include "chart/source/rl-listing.h"

/** From one row to the next, in ems. */
#define RL_LISTING_PITCH 1.45

/** What the cards of one page share. */
typedef struct {
    RlCanvas *canvas;
    RlListing *listing;
    /** Where the builds' columns start. The scene's span says which are shown, and how wide. */
    double columns_x;
    /** The time that a full bar stands for. */
    double longest;
} RlCardPlan;

/** How wide the code of the rows with these @indexes would like to be. */
double rl_listing_card_measure(const RlCanvas *canvas, RlListing *listing, const int *indexes,
                               guint count);

/** Draws rows of one excerpt from @top down, with the builds' figures beside them. */
void rl_listing_card_draw(const RlCardPlan *plan, const int *indexes, guint count, double top);
