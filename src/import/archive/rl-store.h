#pragma once

#include <gio/gio.h>

/** Bytes that any thread may read: those of a file, or those that one thread has appended. */
typedef struct _RlStore RlStore;

/** A part of a store, which holds a reference to it. */
typedef struct {
    RlStore *store;
    goffset offset;
    goffset size;
} RlSlice;

/** An empty store. It stays in memory while it is small, then moves to a file without a name. */
RlStore *rl_store_new(void);
RlStore *rl_store_ref(RlStore *self);
void rl_store_unref(RlStore *self);

goffset rl_store_get_size(RlStore *self);
gboolean rl_store_append(RlStore *self, const void *bytes, gsize length, GError **error);

/** All of the regular file at @path. Only this error names the path. */
gboolean rl_slice_init_file(RlSlice *self, const char *path, GError **error);
void rl_slice_init_bytes(RlSlice *self, GBytes *bytes);
void rl_slice_clear(RlSlice *self);

/** Reads up to @length bytes from @position on. Returns how many, or -1. */
gssize rl_slice_read(const RlSlice *self, goffset position, void *buffer, gsize length,
                     GError **error);
GInputStream *rl_slice_open(const RlSlice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlStore, rl_store_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSlice, rl_slice_clear)
