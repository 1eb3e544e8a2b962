#pragma once

#include "model/rl-fact.h"

#include <glib-object.h>

/** The code in which a profiler took samples. */
typedef enum {
    RL_SAMPLING_ALL,
    RL_SAMPLING_USER,
    RL_SAMPLING_KERNEL,
} RlSampling;

#define RL_TYPE_BUILD (rl_build_get_type())
G_DECLARE_FINAL_TYPE(RlBuild, rl_build, RL, BUILD, GObject)

/**
 * What views know the build by: the name that it first had, which renaming and reloading keep. Runs
 * that share an id are repeats of one build.
 */
const char *rl_build_get_id(RlBuild *self);

/** A name that is short, and distinct within the report. */
const char *rl_build_get_name(RlBuild *self);

/** The name in the input, which may be a path. */
const char *rl_build_get_full_name(RlBuild *self);

/** The name as it was before rl_build_trim_name(). */
const char *rl_build_get_untrimmed_name(RlBuild *self);

/** An id such as "gcc", or NULL. */
const char *rl_build_get_compiler(RlBuild *self);

/** NULL when the input does not say. */
const char *rl_build_get_fact(RlBuild *self, RlFact fact);
RlValue rl_build_get_value(RlBuild *self, RlFact fact);

/** As the input states them, or NAN: the first in seconds, the second in the report's unit. */
double rl_build_get_wall_time(RlBuild *self);
double rl_build_get_profiled_time(RlBuild *self);

/** About how many samples the run's figures rest on, or NAN. For folded stacks, at most so many. */
double rl_build_get_samples(RlBuild *self);
RlSampling rl_build_get_sampling(RlBuild *self);

/** Whether it seems to be no build, as a column "stddev" does: views show it only if they list it.
 */
gboolean rl_build_is_aside(RlBuild *self);

/** The file or folder that the run was read from, and which of its runs this is. */
const char *rl_build_get_origin(RlBuild *self);
guint rl_build_get_origin_index(RlBuild *self);

/** The runs whose medians this build shows. A build that ran once is its own only run. */
guint rl_build_get_n_runs(RlBuild *self);
RlBuild *rl_build_get_run(RlBuild *self, guint run);

/* For readers, until the report is finished. */

RlBuild *rl_build_new(const char *name, const char *full_name);
/** With the names and facts of the first of @runs, and the medians of times that all state. */
RlBuild *rl_build_new_median(RlBuild *const *runs, guint n_runs);
/** Of a single run. */
RlBuild *rl_build_copy(RlBuild *self);
void rl_build_set_id(RlBuild *self, const char *id);

/** Shows the build as @name. Its first name still finds it and tells its compiler. */
void rl_build_trim_name(RlBuild *self, const char *name);

/** Changes the name alone: the id and the compiler stay. */
void rl_build_rename(RlBuild *self, const char *name);

void rl_build_set_fact(RlBuild *self, RlFact fact, const char *value);
void rl_build_set_wall_time(RlBuild *self, double seconds);
void rl_build_set_profiled_time(RlBuild *self, double seconds);
void rl_build_set_samples(RlBuild *self, double count);
void rl_build_set_sampling(RlBuild *self, RlSampling sampling);
void rl_build_set_aside(RlBuild *self, gboolean is_aside);
void rl_build_set_origin(RlBuild *self, const char *path, guint index);
void rl_build_copy_facts(RlBuild *self, RlBuild *from);

/** Overrides what the name and the facts suggest; NULL for none. */
void rl_build_set_compiler(RlBuild *self, const char *id);

/** Takes the compiler of @from, whatever the name of @self suggests. */
void rl_build_copy_compiler(RlBuild *self, RlBuild *from);
