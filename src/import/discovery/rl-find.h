#pragma once

#include "import/rl-reader.h"

/** A file or folder that one reader reads, or that none can. */
typedef struct {
    char *path;
    /** NULL when @problem says why it cannot be read. */
    RlReadFunc read;
    GError *problem;
    /** Single runs that lie side by side make one report. */
    gboolean is_single_run;
    /** Whether it is one run of the build whose folder @place is. */
    gboolean is_repeat;
    /** The absolute path that people know it by: no extension, no folders of the profiler's. */
    char *place;
    /** What to call a single run among others. */
    char *name;
    /** Compiler flags that are recorded outside it, or NULL. */
    char *flags;
} RlSource;

RlSource *rl_source_new(const char *path, RlReadFunc read, gboolean is_single_run);
RlSource *rl_source_new_problem(const char *path, const char *cause);
void rl_source_free(RlSource *self);

/** What will become one report: a source, or several runs. */
typedef struct {
    char *path;
    /** NULL for a problem. */
    char *name;
    GPtrArray *sources;
    /** Whether the sources are runs to combine, however few. */
    gboolean is_group;
} RlFind;

void rl_find_free(RlFind *self);

/** Reads the source at @index. Any thread may, and several at once. */
RlReport *rl_find_read(const RlFind *self, guint index, GCancellable *cancellable, GError **error);

/**
 * The report from @parts, which has one for each source, or NULL where reading failed. With no
 * part at all it returns NULL and sets no error.
 */
RlReport *rl_find_assemble(const RlFind *self, RlReport *const *parts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSource, rl_source_free)
