#pragma once

#include "import/archive/rl-contents.h"

/**
 * An archive on disk, with those inside it. Each is read when it is first looked into, and the
 * latest are remembered until their files change. Any thread may use one.
 */
typedef struct _RlArchive RlArchive;

/** What a path in an archive leads to. It lasts as long as the archive. */
typedef struct {
    const RlContents *contents;
    /** NULL if there is none. */
    const RlMember *member;
} RlPlace;

/** The archive in the regular file at the absolute @path, or NULL if there is no such file. */
RlArchive *rl_archive_get(const char *path);
void rl_archive_unref(RlArchive *self);

/**
 * Finds @path, which is empty or starts with a slash. An archive at its end is opened if @enters.
 * Errors name the archive that cannot be read.
 */
gboolean rl_archive_find(RlArchive *self, const char *path, gboolean enters, RlPlace *place,
                         GError **error);
