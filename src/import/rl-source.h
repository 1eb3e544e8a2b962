#pragma once

#include "import/rl-reader.h"

/** A file or folder that one reader reads, or that none can. */
struct _RlSource {
    RlTree *tree;
    char *path;
    /** NULL if none knows it. */
    const RlReader *reader;
    /** Why it cannot be read, or NULL. */
    GError *problem;
    /** Single runs that lie side by side make one report. */
    gboolean is_single_run;
    /** Whether it is one run of the build whose folder @place is. */
    gboolean is_repeat;
    /** The absolute path that people know it by: no extension, no folders of the profiler's. */
    char *place;
    /** Where all the ways into one result lead, if not to @path. */
    char *home;
    /** The sources, with their names, of a folder that is a set of runs; else NULL. */
    GPtrArray *runs;
    /** A text that other printings of the same recording have too, or NULL. */
    char *recording;
    /** Of such printings, the one with the most is read. */
    guint detail;
    /** What to call a single run among others. */
    char *name;
    /** Compiler flags that are recorded outside it, or NULL. */
    char *flags;
};

/** What the entry at @path is. NULL for a folder that no reader knows. */
RlSource *rl_source_recognise(RlTree *tree, const char *path);

RlSource *rl_source_new(RlTree *tree, const char *path, const RlReader *reader,
                        gboolean is_single_run);

/** Takes @problem, which names the path. */
RlSource *rl_source_new_problem(RlTree *tree, const char *path, GError *problem);
void rl_source_free(RlSource *self);

/** An empty array that frees its sources. */
GPtrArray *rl_source_array_new(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSource, rl_source_free)
