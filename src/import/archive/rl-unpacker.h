#pragma once

#include "import/archive/rl-store.h"

/** One pass through a tar, a zip or a compressed file. Errors name the cause, but no path. */
typedef struct _RlUnpacker RlUnpacker;

typedef enum {
    RL_PACKED_END,
    RL_PACKED_FILE,
    RL_PACKED_FOLDER,
    RL_PACKED_SYMBOLIC_LINK,
    RL_PACKED_HARD_LINK,
    /** A pipe or a device. */
    RL_PACKED_OTHER,
} RlPackedKind;

/** Its strings last until the next entry is read. */
typedef struct {
    RlPackedKind kind;
    const char *name;
    /** Of a link. */
    const char *target;
    goffset size;
} RlPackedEntry;

/** @packed must outlive it. The thread's current GCancellable stops it. */
RlUnpacker *rl_unpacker_new(const RlStretch *packed);
void rl_unpacker_free(RlUnpacker *self);

gboolean rl_unpacker_next(RlUnpacker *self, RlPackedEntry *entry, GError **error);

/** Fills @buffer from the entry, unless that ends first. Returns how many bytes, or -1. */
gssize rl_unpacker_read(RlUnpacker *self, void *buffer, gsize length, GError **error);

/** Replaces the compressed file in @stretch by what it holds, or by the first @most bytes of that.
 */
gboolean rl_stretch_decompress(RlStretch *stretch, goffset most, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlUnpacker, rl_unpacker_free)
