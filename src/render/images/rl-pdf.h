#pragma once

#include "chart/rl-scene.h"

typedef struct {
    const RlScene *scene;
    /** The heading that the outline lists it under, with its neighbours; NULL for none. */
    const char *section;
} RlPdfPage;

/** A PDF with selectable text, and an outline of the scenes' titles. */
GBytes *rl_pdf_encode(const RlPdfPage *pages, guint n_pages, RlTypesetter *typesetter,
                      gboolean transparent, GError **error);
