#pragma once

#include "import/profilers/rl-columns.h"
#include "import/rl-reader.h"
#include "model/rl-report-builder.h"

/** One run as a profiler lists it: what each function cost by itself. */
typedef struct {
    const RlInput *input;
    /** For caveats, and for the unit if that is not RL_UNIT_CPU_SECONDS. */
    RlReportBuilder *builder;
    /** For facts and the wall time. */
    RlBuild *build;
    /** As the input states it, or NAN for the sum of the functions. */
    double total;
    /** The thread or rank that the next costs belong to, or -1 while they are those of all. */
    int thread;
} RlProfile;

/** Fills @profile from the @text of its input, which it may cut up. Errors start with the file. */
typedef gboolean (*RlProfileFunc)(RlProfile *profile, char *text, GError **error);

/** The report of the one run that @fill finds in @input. @tool is a static string. */
RlReport *rl_profile_read(const RlInput *input, const char *tool, RlProfileFunc fill,
                          GError **error);

/** The text of another file of the run. */
char *rl_profile_read_file(RlProfile *self, const char *path, GError **error);

/** Takes a line without the blanks around it, and may cut it up. */
typedef gboolean (*RlLineFunc)(gpointer data, char *line, GError **error);

/** Hands each line of @text to @func until it fails, and starts its error with @path and the line.
 */
gboolean rl_profile_scan(char *text, const char *path, RlLineFunc func, gpointer data,
                         GError **error);

/** Fails with the input's path and @cause. */
gboolean rl_profile_fail(RlProfile *self, const char *cause, GError **error);

/** Adds to what @symbol, whose module may be a path, has cost. Returns its index. */
guint rl_profile_add(RlProfile *self, RlSymbol symbol, double cost);

gboolean rl_profile_has_functions(RlProfile *self);

/** Adds a caveat if the functions so far fall short of the stated total. */
void rl_profile_note_if_partial(RlProfile *self);

/** Says where the symbol at @index is, as "file:first-last". */
void rl_profile_set_source(RlProfile *self, guint index, const char *lines);

/** Says that its cost is a mean over @n_ranks, of which the slowest took @excess seconds more. */
void rl_profile_set_imbalance(RlProfile *self, guint index, double n_ranks, double excess);

/** Adds @version, which may be NULL, to the name of the tool. */
void rl_profile_set_version(RlProfile *self, const char *version);

/** States @fact as the rest of the line of @text that starts with @key, if there is one. */
void rl_profile_find_fact(RlProfile *self, RlFact fact, const char *text, const char *key);
void rl_profile_set_count(RlProfile *self, RlFact fact, guint count);

/** The match of a file that holds one run, if it @has_mark. */
static inline RlMatch rl_profile_match(gboolean has_mark)
{
    return (RlMatch){has_mark ? RL_SCORE_SURE : RL_SCORE_NONE, TRUE};
}
