#pragma once

#include "import/archive/rl-unpacker.h"

/* An archive shares these limits with the archives inside it. */
#define RL_MAX_ARCHIVE_BYTES ((goffset)32 << 30)
#define RL_MAX_ARCHIVE_KEPT_BYTES ((goffset)8 << 30)
#define RL_MAX_ARCHIVE_MEMBERS 500000U
#define RL_MAX_ARCHIVE_DEPTH 2U

/** A file, folder or link in an archive. */
typedef struct RlMember {
    char *name;
    struct RlMember *parent;
    /** Of a folder, by name; else NULL. */
    GHashTable *children;
    /** Of a symbolic link; else NULL. */
    char *target;
    /** Where a file's bytes are in the store. */
    goffset offset;
    goffset size;
    /** Whether those are only its first, since no reader wants it. */
    gboolean is_partial;
} RlMember;

/** What an archive, with the archives inside it, has used of the limits. */
typedef struct {
    goffset unpacked;
    goffset kept;
    goffset name_bytes;
    guint members;
} RlUsage;

/** What one pass keeps of an archive. It does not change. */
typedef struct {
    RlStore *store;
    /** Of RlMember, the top folder first. */
    GPtrArray *all;
} RlContents;

/** Errors name the cause, but no path. */
RlContents *rl_contents_read(const RlStretch *packed, RlUsage *usage, GError **error);
void rl_contents_free(RlContents *self);

/** The file or folder that @path leads to from the top; NULL if a link leads out or nowhere. */
const RlMember *rl_contents_find(const RlContents *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlContents, rl_contents_free)
