#pragma once

#include <glib.h>

static inline gboolean rl_is_in_flatpak(void)
{
    return g_getenv("FLATPAK_ID") != NULL;
}
