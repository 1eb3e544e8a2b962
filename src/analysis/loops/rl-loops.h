#pragma once

#include "model/code/rl-loop-table.h"
#include "model/rl-report.h"

/** A loop is vectorised from this vector ratio on, unless its compiler says otherwise. */
#define RL_VECTORISED_RATIO 50

#define RL_NO_SYMBOL G_MAXUINT

/** One binary loop's part in a source loop. */
typedef struct {
    const RlBinaryLoop *binary;
    /** The run whose table has it. Of repeats, that is the first that sampled it. */
    RlBuild *run;
    guint loop;
    guint build;
    /** The report's symbol that holds it, or RL_NO_SYMBOL. A symbol's parts never exceed it. */
    guint symbol;
    /** Medians, where the build has repeats. @elapsed is NAN where the report has no clock. */
    double time;
    double elapsed;
    /** @time with all the digits that coverage gives it, to weigh by. */
    double weight;
    double coverage;
} RlLoopPart;

/** What some parts of one build come to. Figures are NAN where there are none. */
typedef struct {
    double time;
    double elapsed;
    /** Weighted by time. */
    double vector_ratio;
    double vector_length_use;
    /** If fully vectorised. */
    double speedup;
    RlVectorised vectorised;
} RlLoopFigures;

/** A source loop in one build. */
typedef struct {
    /** Heaviest first. None where the build has no such loop, or did not sample it. */
    const RlLoopPart *parts;
    guint n_parts;
    RlLoopFigures figures;
} RlLoopCell;

/** A loop of the source, with all that each compiler made of it. */
typedef struct {
    /** Without the folder. The file is NULL when there are no lines; one build then has it. */
    RlLineSpan lines;
    /** Its source function; where builds differ, one that it was not inlined into. May be NULL. */
    const char *function;
    RlLoopLevel level;
    /** "mg.cpp:895-897", or "main, loop 7" without lines. The same in every language. */
    const char *name;
    /** "loop:" and the name, made distinct within the report. Its row has this key. */
    const char *key;
    /** One for each of the report's builds. */
    const RlLoopCell *cells;
} RlLoop;

/** How much a build's input says of its loops. */
typedef enum {
    RL_LOOPS_UNKNOWN,
    /** It was built without debug information, so its loops match no others. */
    RL_LOOPS_WITHOUT_LINES,
    RL_LOOPS_WITH_LINES,
} RlLoopKnowledge;

/** A report's loops, matched across its builds, heaviest first. Immutable. */
typedef struct {
    RlLoop *loops;
    guint n_loops;
    guint n_builds;
    /** For each build. */
    RlLoopKnowledge *knowledge;
    /** Translated sentences on what is missing or not matched, ending in NULL. */
    GStrv caveats;
    /** Among them: for each build, why its loops could not be read, and which sources differ. */
    const char **problems;
    const char *edited;
    /** By loop, then by build. */
    RlLoopPart *parts;
    guint n_parts;
    /*< private >*/
    struct _RlEditions *editions;
    RlLoopCell *cells;
    const RlLoopPart **held;
    guint *held_starts;
    GStringChunk *strings;
} RlLoops;

/** Whether any run offers loops. Reads nothing. */
gboolean rl_loops_are_offered(RlReport *report);

/**
 * The loops of @report, which owns them. The first call reads files, so it is not for the main
 * thread; any other may call.
 */
const RlLoops *rl_loops_get(RlReport *report);

/** The loop with that key, or NULL. */
const RlLoop *rl_loops_find(const RlLoops *self, const char *key);

/** The parts that one of the report's symbols holds, in all builds. */
const RlLoopPart *const *rl_loops_get_parts_in(const RlLoops *self, guint symbol, guint *n_parts);

/** The edition that @loop of @build was matched in. */
guint rl_loops_get_edition(const RlLoops *self, const RlBinaryLoop *loop, guint build);

/** Sums up @n_parts parts that lie side by side. */
RlLoopFigures rl_loop_parts_sum(const RlLoopPart *parts, guint n_parts);
