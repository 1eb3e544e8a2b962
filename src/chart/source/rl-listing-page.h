#pragma once

#include "chart/rl-canvas.h"
#include "chart/source/rl-listing.h"

/** In the place of a row: the lines that are left out there. */
#define RL_ROWS_LEFT_OUT (-1)

/**
 * The indexes, as ints, of the rows for a page with room for @n_slots. Where the page does not
 * scroll, long excerpts are cut to their annotated or hottest lines; NULL if too few would be left.
 */
GArray *rl_listing_pick_rows(RlListing *listing, const RlPage *page, guint n_slots);
