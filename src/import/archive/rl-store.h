#pragma once

#include <gio/gio.h>

/** Bytes that any thread may read: those of a file, or those that one thread has appended. */
typedef struct _RlStore RlStore;

/** A part of a store, which holds a reference to it. */
typedef struct {
    RlStore *store;
    goffset offset;
    goffset size;
} RlStretch;

/** An empty store. It stays in memory while it is small, then moves to a file without a name. */
RlStore *rl_store_new(void);
RlStore *rl_store_ref(RlStore *self);
void rl_store_unref(RlStore *self);

goffset rl_store_get_size(RlStore *self);
gboolean rl_store_append(RlStore *self, const void *bytes, gsize length, GError **error);

/** All of the regular file at @path. Only this error names the path. */
gboolean rl_stretch_init_file(RlStretch *self, const char *path, GError **error);
void rl_stretch_init_bytes(RlStretch *self, GBytes *bytes);
void rl_stretch_clear(RlStretch *self);

/** Reads up to @length bytes from @position on. Returns how many, or -1. */
gssize rl_stretch_read(const RlStretch *self, goffset position, void *buffer, gsize length,
                       GError **error);
GInputStream *rl_stretch_open(const RlStretch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlStore, rl_store_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlStretch, rl_stretch_clear)
