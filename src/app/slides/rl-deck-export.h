#pragma once

#include "app/state/rl-document.h"
#include "render/rl-exporter.h"

#include <gtk/gtk.h>

/** Asks where to, then writes the document's slides as they are now, in the background. */
void rl_deck_export_ask(GtkWindow *window, RlDocument *document, const RlExporter *format);
