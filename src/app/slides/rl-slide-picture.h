#pragma once

#include "review/rl-review.h"

#include <adwaita.h>

/** A slide as a still picture, drawn off the main thread. It fills whatever room it is given. */
#define RL_TYPE_SLIDE_PICTURE (rl_slide_picture_get_type())
G_DECLARE_FINAL_TYPE(RlSlidePicture, rl_slide_picture, RL, SLIDE_PICTURE, AdwBin)

/** Draws @slide, or nothing when it is NULL, @width pixels wide. */
void rl_slide_picture_show(RlSlidePicture *self, RlReview *review, RlSlide *slide, int width);
