#pragma once

#include "app/state/rl-document.h"

#include <adwaita.h>

/** A document's slides, full screen and live. Only typing notes changes the document. */
#define RL_TYPE_PRESENTATION (rl_presentation_get_type())
G_DECLARE_FINAL_TYPE(RlPresentation, rl_presentation, RL, PRESENTATION, GtkWindow)

/** Starts at the slide @index. With a second monitor, the presenter's window opens on @editor's. */
void rl_presentation_start(GtkWindow *editor, RlDocument *document, guint index);
