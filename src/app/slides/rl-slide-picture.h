#pragma once

#include "review/deck/rl-handout.h"

#include <adwaita.h>

/**
 * A slide as a still picture, drawn off the main thread, or else why it cannot be drawn. It fills
 * whatever room it is given. Emits "drawn" (the slide's title, and its RlSlideChart, which a
 * handler may empty to keep); after a failure these are NULL and empty.
 */
#define RL_TYPE_SLIDE_PICTURE (rl_slide_picture_get_type())
G_DECLARE_FINAL_TYPE(RlSlidePicture, rl_slide_picture, RL, SLIDE_PICTURE, AdwBin)

/** Draws @slide, or nothing when it is NULL, @width pixels wide. */
void rl_slide_picture_show(RlSlidePicture *self, RlReview *review, RlSlide *slide, int width);

/** NULL until the slide last asked for is drawn. */
GdkTexture *rl_slide_picture_get_texture(RlSlidePicture *self);

/** The region of its @scene under a point of the widget, or NULL. */
const RlRegion *rl_slide_picture_pick(RlSlidePicture *self, const RlScene *scene, double x,
                                      double y);
