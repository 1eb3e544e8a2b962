#pragma once

#include "chart/rl-scene.h"

/** A PDF with selectable text: a page for each scene, and an outline of their titles. */
GBytes *rl_pdf_encode(const RlScene *const *scenes, guint n_scenes, RlTypesetter *typesetter,
                      gboolean transparent, GError **error);
