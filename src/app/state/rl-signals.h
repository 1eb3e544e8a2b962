#pragma once

#include <glib-object.h>

/** Adds a signal with up to two parameters; 0 stands for none. */
static inline void rl_signal_add(gpointer class, const char *name, GType first, GType second)
{
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, (first != 0) + (second != 0), first, second);
}

/** Calls @handler with @follower first, for as long as @follower lives. */
#define rl_follow(follower, object, signal, handler)                                               \
    g_signal_connect_object(object, signal, G_CALLBACK(handler), follower, G_CONNECT_SWAPPED)
