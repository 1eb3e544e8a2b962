#pragma once

/* What a format of input implements. It joins the others by a line in rl-readers.c. */

#include "import/rl-tree.h"
#include "model/rl-report.h"

typedef struct _RlSource RlSource;

/** A file or folder to recognise. */
typedef struct {
    RlTree *tree;
    const char *path;
    gboolean is_folder;
    /** The start of a file, less any BOM; a NUL follows it. Empty for a folder. */
    const char *bytes;
    gsize length;
    /** The same up to the first NUL, made valid UTF-8 with plain spaces. */
    const char *text;
} RlTreeEntry;

/** The reader with the highest score gets an entry; of equals, the one that is listed first. */
typedef enum {
    RL_SCORE_NONE,
    /** Enough to say why nothing can be read. For a folder, only if nothing is found inside. */
    RL_SCORE_HINT,
    /** It has the shape of the format. */
    RL_SCORE_LIKELY,
    /** It has a mark of the format, so later readers are not asked. */
    RL_SCORE_SURE,
} RlScore;

typedef struct {
    RlScore score;
    /** Whether it holds one build, so that such entries side by side make one report. */
    gboolean is_single_run;
} RlMatch;

/** Something to read, and what to call the report and its format. */
typedef struct {
    RlTree *tree;
    const char *path;
    const char *name;
    const char *format;
    GCancellable *cancellable;
} RlInput;

typedef struct {
    /** The format of its reports, such as "perf". */
    const char *id;
    /** What it reads, untranslated and in the plural, for lists of formats. May be NULL. */
    const char *label;
    RlMatch (*match)(const RlTreeEntry *entry);
    /** Errors start with the file and the line. NULL if @describe gives runs, or with @refusal. */
    RlReport *(*read)(const RlInput *input, GError **error);

    /* The rest is optional. */

    /** Why what it matches cannot be read, untranslated. */
    const char *refusal;
    /** Whether a search reports its problem, whatever lies beside the file. */
    gboolean is_always_reported;
    /** Of files that differ only in their extensions and have a rank, those of the lowest count. */
    guint copy_rank;
    /** Patterns for the names of files that it reads beside what it matched, ending in NULL. */
    const char *const *parts;
    /** Corrects the place and identity of a new source, or gives it its runs. */
    void (*describe)(RlSource *source);
    /** Whether @path, in a folder that it matched, is a part of that. Without this, all are. */
    gboolean (*claims)(const char *path, gboolean is_folder);
    /** Whether a search passes over @path wherever it is, as a copy or a working file. */
    gboolean (*is_spare)(RlTree *tree, const char *path, gboolean is_folder);
    /** The folder to read when the user names @path, a part of it; or NULL. */
    char *(*dup_whole)(RlTree *tree, const char *path);
} RlReader;
