#pragma once

#include <glib-object.h>

typedef gpointer (*RlMakeFunc)(gpointer owner);

/** What the GObject @owner keeps under the static @name, made on first use. Threads that ask at
 * once may each make it; all get the same one. */
gpointer rl_kept_get(gpointer owner, const char *name, RlMakeFunc make, GDestroyNotify destroy);
